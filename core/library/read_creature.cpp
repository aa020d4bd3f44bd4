#include "core/library/read_creature.h"

#include "core/library/read_row.h"
#include "core/library/read_template.h"
#include "core/support/text.h"

#include <QRegularExpression>

namespace outrider {
namespace {

// "3", "4+1", "1-1" or "1/2", with any stars that a book puts after it for special powers.
void readHitDice(const FileReader& reader, const YamlNode& node, Row& line) {
    static const QRegularExpression form(
        QStringLiteral(R"(^(?:1/([1-8])|([1-9]\d{0,3})([+-]\d{1,4})?)\**$)"));
    // Compatibility form spells ½ out, with a fraction slash.
    const QString text = qs(plainSigns(reader.text(node)))
                             .normalized(QString::NormalizationForm_KC)
                             .replace(u'⁄', u'/')
                             .remove(u' ');
    const auto match = form.match(text);
    if (!match.hasMatch())
        refuse(Core::tr("%1 is not hit dice").arg(inQuotes(node.text)),
               Core::tr("write them as 3, 4+1, 1-1 or 1/2"));
    line.cells.push_back(makeCell("hit_dice", literalTemplate(text.toStdString())));
    line.cells.push_back(makeCell("hd", Number{std::max(1, match.captured(2).toInt())}));
    line.cells.push_back(makeCell("hd_bonus", Number{match.captured(3).toInt()}));
    line.cells.push_back(makeCell("hd_part", Number{std::max(1, match.captured(1).toInt())}));
}

void readFigure(const FileReader& reader, const std::string& name, const YamlNode& node, Row& line) {
    const std::string& text = reader.text(node);
    if (name == "hd") {
        readHitDice(reader, node, line);
    } else if (name == "number") {
        line.count = std::make_unique<Formula>(Formula{orRefuse(Expression::parseDice(text)), {}});
    } else if (const auto column = creatureColumns().find(name); column == creatureColumns().end()) {
        return;
    } else if (column->second == Kind::Flag) {
        line.cells.push_back(makeCell(name, reader.flag(node)));
    } else if (column->second == Kind::Text) {
        line.cells.push_back(makeCell(name, readTemplate(reader, node, text, {})));
    } else {
        // Books print "7 [12]" for armour class, and "20%" for the lair.
        const auto number = toNumber(std::string_view(text).substr(0, text.find_first_of("[%")));
        line.cells.push_back(makeCell(name, number ? *number : reader.number(node)));
    }
}

} // namespace

const Columns& creatureColumns() {
    static const Columns columns = {
        {"kind", Kind::Text},       {"hit_dice", Kind::Text},    {"hd", Kind::Number},
        {"hd_bonus", Kind::Number}, {"hd_part", Kind::Number},   {"hit_die", Kind::Number},
        {"later_hp", Kind::Number}, {"ac", Kind::Number},        {"move", Kind::Text},
        {"attacks", Kind::Text},    {"size", Kind::Text},        {"flies", Kind::Flag},
        {"special", Kind::Text},    {"sight", Kind::Text},       {"habits", Kind::Text},
        {"talks", Kind::Flag},      {"morale", Kind::Number},    {"lair", Kind::Number},
        {"treasure", Kind::Text},   {"surprises", Kind::Number}, {"surprised", Kind::Number},
        {"unsuited", Kind::Flag},   {"band", Kind::Text},        {"note", Kind::Text},
        {"save", Kind::Number},     {"xp", Kind::Number},        {"alignment", Kind::Text}};
    return columns;
}

void readCreature(const FileReader& reader, const YamlNode& node, Creature& creature) {
    Row& line = creature.line;
    line.text = literalTemplate(line.name);
    line.creature = &creature;
    reader.guarded(node, line.fault, [&] { std::ignore = reader.entries(node); });
    reader.checkKeys(node, {"plural",  "kind",   "hd",   "hit_die",  "later_hp",  "ac",        "move",
                            "attacks", "number", "size", "flies",    "special",   "sight",     "habits",
                            "talks",   "morale", "lair", "treasure", "surprises", "surprised", "unsuited",
                            "band",    "note",   "save", "xp",       "alignment"},
                     line.fault);
    if (line.like != nullptr && line.like->count)
        line.count = std::make_unique<Formula>(Formula{line.like->count->expression, {}});
    line.cells.reserve(node.entries.size() + 2);
    for (const YamlEntry& entry : node.entries)
        if (!entry.value.isEmpty())
            reader.guarded(entry.value, line.fault,
                           [&] { readFigure(reader, keyName(entry.key.text), entry.value, line); });
}

} // namespace outrider
