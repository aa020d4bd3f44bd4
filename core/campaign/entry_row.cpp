#include "core/campaign/entry_row.h"

#include "core/campaign/cbor_form.h"
#include "core/campaign/stored_result.h"

#include <QTimeZone>

namespace outrider {
namespace {

// What no query needs to see.
struct Marks {
    Remarks& remarks;
    std::string& hex;
};

template <class Form>
void describe(Form& form, Marks& marks) {
    form("revealed", marks.remarks.revealed);
    form("wounds", marks.remarks.wounds);
    form("hex", marks.hex);
}

} // namespace

std::vector<std::pair<QString, QVariant>> columnsOf(const Entry& entry) {
    const Result& result = *entry.result;
    Remarks remarks = entry.remarks;
    std::string hex = entry.hex;
    const ResultField* terrain = result.field("terrain");
    const bool hasMarks = !remarks.revealed.empty() || !remarks.wounds.empty() || !hex.empty();
    return {{QStringLiteral("position"), entry.position},
            {QStringLiteral("status"), static_cast<int>(entry.status)},
            {QStringLiteral("time"), entry.time.toMSecsSinceEpoch()},
            {QStringLiteral("evening"), entry.evening.toString(Qt::ISODate)},
            {QStringLiteral("day"), entry.moment.day},
            {QStringLiteral("period"), qs(entry.moment.period)},
            {QStringLiteral("what"), qs(result.request.what)},
            {QStringLiteral("kind"), kindOf(result)},
            {QStringLiteral("terrain"), terrain != nullptr ? qs(terrain->shown) : QString()},
            {QStringLiteral("headline"), qs(result.card.headline)},
            {QStringLiteral("summary"), qs(result.card.summaryLine())},
            {QStringLiteral("title"), qs(remarks.title)},
            {QStringLiteral("private_note"), qs(remarks.privateNote)},
            {QStringLiteral("shared_note"), qs(remarks.sharedNote)},
            {QStringLiteral("starred"), remarks.starred ? 1 : 0},
            {QStringLiteral("marks"), hasMarks ? cbor::bytes(Marks{remarks, hex}) : QByteArray()},
            {QStringLiteral("standing"), entry.standing},
            {QStringLiteral("library"), QString::fromLatin1(entry.library)}};
}

QString entrySelection(Campaign::Parts parts) {
    return QStringLiteral(
               "e.id, e.position, e.status, e.time, e.evening, e.day, e.period, e.title, e.private_note, "
               "e.shared_note, e.starred, e.marks, e.standing, e.library, r.cards, ") +
           (parts == Campaign::Parts::Whole            ? QStringLiteral("r.flat_values, r.working")
            : parts == Campaign::Parts::CardsAndValues ? QStringLiteral("r.flat_values, NULL")
                                                       : QStringLiteral("NULL, NULL"));
}

Entry entryFrom(const Database::Rows& row) {
    int column = 0;
    const auto next = [&] { return row[column++]; };
    const auto nextText = [&] { return next().toString().toStdString(); };
    Entry entry;
    entry.id = next().toLongLong();
    entry.position = next().toLongLong();
    entry.status = static_cast<Status>(next().toInt());
    entry.time = QDateTime::fromMSecsSinceEpoch(next().toLongLong(), QTimeZone::utc());
    entry.evening = QDate::fromString(next().toString(), Qt::ISODate);
    entry.moment = {next().toInt(), nextText()};
    entry.remarks = {nextText(), nextText(), nextText(), next().toBool()};
    if (const QByteArray text = next().toByteArray(); !text.isEmpty()) {
        Marks marks{entry.remarks, entry.hex};
        cbor::parse(text, marks);
    }
    entry.standing = next().toLongLong();
    entry.library = next().toByteArray();
    StoredResult stored{next().toByteArray(), next().toByteArray(), next().toByteArray()};
    if (stored.working.isEmpty())
        entry.valuesText = std::exchange(stored.values, {});
    entry.result = std::make_shared<const Result>(fromStored(stored));
    return entry;
}

QString searchTextOf(const Result& result) {
    const Card& card = result.card;
    std::vector<std::string> parts = {result.title, card.headline, card.summaryLine(), card.aloud};
    for (const Fact& fact : card.facts)
        parts.push_back(fact.text);
    for (const Section& section : card.sections) {
        parts.push_back(section.title);
        for (const Fact& fact : section.facts)
            parts.push_back(fact.text);
    }
    for (const RosterLine& line : card.roster)
        parts.insert(parts.end(),
                     {line.stats.singular, line.stats.plural, line.stats.name, line.stats.magic});
    return qs(joined(parts, " "));
}

} // namespace outrider
