#include "app/widgets/form_words.h"

#include "core/support/text.h"

#include <QCoreApplication>

namespace outrider {

namespace {

// For lupdate, which reads no YAML. A test fails if a built-in form has words that are not here.
[[maybe_unused]] constexpr const char* listed[] = {
    QT_TRANSLATE_NOOP("Forms", "Encounter"),
    QT_TRANSLATE_NOOP("Forms", "Roll encounter"),
    QT_TRANSLATE_NOOP("Forms", "Lair and treasure"),
    QT_TRANSLATE_NOOP("Forms", "Try to evade"),
    QT_TRANSLATE_NOOP("Forms", "Climate"),
    QT_TRANSLATE_NOOP("Forms", "Terrain"),
    QT_TRANSLATE_NOOP("Forms", "Region"),
    QT_TRANSLATE_NOOP("Forms", "Time"),
    QT_TRANSLATE_NOOP("Forms", "Day"),
    QT_TRANSLATE_NOOP("Forms", "Night"),
    QT_TRANSLATE_NOOP("Forms", "Rules"),
    QT_TRANSLATE_NOOP("Forms", "Classic"),
    QT_TRANSLATE_NOOP("Forms", "Frontier"),
    QT_TRANSLATE_NOOP("Forms", "Monster"),
    QT_TRANSLATE_NOOP("Forms", "Roll it"),
    QT_TRANSLATE_NOOP("Forms", "Match the party's hit dice"),
    QT_TRANSLATE_NOOP("Forms", "Party hit dice"),
    QT_TRANSLATE_NOOP("Forms", "Allow extraplanar monsters"),
    QT_TRANSLATE_NOOP("Forms", "No ruins in inhabited country"),
    QT_TRANSLATE_NOOP("Forms", "Reaction modifier"),
    QT_TRANSLATE_NOOP("Forms", "Party size"),
    QT_TRANSLATE_NOOP("Forms", "The party is"),
    QT_TRANSLATE_NOOP("Forms", "Equal"),
    QT_TRANSLATE_NOOP("Forms", "Faster"),
    QT_TRANSLATE_NOOP("Forms", "Slower"),
    QT_TRANSLATE_NOOP("Forms", "Light"),
    QT_TRANSLATE_NOOP("Forms", "Twilight"),
    QT_TRANSLATE_NOOP("Forms", "Bright moon"),
    QT_TRANSLATE_NOOP("Forms", "Starlight"),
    QT_TRANSLATE_NOOP("Forms", "Dark"),
    QT_TRANSLATE_NOOP("Forms", "Classic fortress"),
    QT_TRANSLATE_NOOP("Forms", "Roll fortress"),
    QT_TRANSLATE_NOOP("Forms", "Classic patrol"),
    QT_TRANSLATE_NOOP("Forms", "Roll patrol"),
    QT_TRANSLATE_NOOP("Forms", "Race"),
    QT_TRANSLATE_NOOP("Forms", "Mounted"),
    QT_TRANSLATE_NOOP("Forms", "By terrain"),
    QT_TRANSLATE_NOOP("Forms", "Frontier patrol"),
    QT_TRANSLATE_NOOP("Forms", "Frontier stronghold"),
    QT_TRANSLATE_NOOP("Forms", "Roll stronghold"),
    QT_TRANSLATE_NOOP("Forms", "Abbey"),
    QT_TRANSLATE_NOOP("Forms", "Roll abbey"),
    QT_TRANSLATE_NOOP("Forms", "Castle"),
    QT_TRANSLATE_NOOP("Forms", "Roll castle"),
    QT_TRANSLATE_NOOP("Forms", "Grove"),
    QT_TRANSLATE_NOOP("Forms", "Roll grove"),
    QT_TRANSLATE_NOOP("Forms", "Monastery"),
    QT_TRANSLATE_NOOP("Forms", "Roll monastery"),
    QT_TRANSLATE_NOOP("Forms", "Tower"),
    QT_TRANSLATE_NOOP("Forms", "Roll tower"),
    QT_TRANSLATE_NOOP("Forms", "Pace"),
    QT_TRANSLATE_NOOP("Forms", "Following"),
    QT_TRANSLATE_NOOP("Forms", "Nothing"),
    QT_TRANSLATE_NOOP("Forms", "A road"),
    QT_TRANSLATE_NOOP("Forms", "A river"),
    QT_TRANSLATE_NOOP("Forms", "A guide"),
    QT_TRANSLATE_NOOP("Forms", "A true map"),
    QT_TRANSLATE_NOOP("Forms", "Season"),
    QT_TRANSLATE_NOOP("Forms", "Spring"),
    QT_TRANSLATE_NOOP("Forms", "Summer"),
    QT_TRANSLATE_NOOP("Forms", "Autumn"),
    QT_TRANSLATE_NOOP("Forms", "Winter"),
    QT_TRANSLATE_NOOP("Forms", "Others with the party"),
    QT_TRANSLATE_NOOP("Forms", "Keep the hex map"),
    QT_TRANSLATE_NOOP("Forms", "Miles across a hex"),
    QT_TRANSLATE_NOOP("Forms", "Roll the terrain of unknown hexes"),
    QT_TRANSLATE_NOOP("Forms", "Roll villages, castles and ruins"),
    QT_TRANSLATE_NOOP("Forms", "Caravan"),
    QT_TRANSLATE_NOOP("Forms", "Roll caravan"),
    QT_TRANSLATE_NOOP("Forms", "At sea"),
    QT_TRANSLATE_NOOP("Forms", "Cargo"),
    QT_TRANSLATE_NOOP("Forms", "Roll for each team"),
    QT_TRANSLATE_NOOP("Forms", "Richest load (gp)"),
    QT_TRANSLATE_NOOP("Forms", "Unlimited"),
    QT_TRANSLATE_NOOP("Forms", "Pilgrims"),
    QT_TRANSLATE_NOOP("Forms", "Roll pilgrims"),

};

} // namespace

QString formWords(const std::string& words) {
    return QCoreApplication::translate("Forms", words.c_str());
}

} // namespace outrider
