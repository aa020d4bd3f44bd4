#include "core/exporters/log_writer.h"

#include "core/support/text.h"

#include <QFile>
#include <QJsonDocument>
#include <QLocale>

namespace outrider {

EntryView::EntryView(const Entry& entry, View view)
    : evening(entry.evening), moment(entry.moment), what(entry.result->request.what),
      card(cardFor(entry, view)), notes(notesFor(entry, view)) {
    const Result& result = *entry.result;
    if (view == View::Referee) {
        seed = result.request.seed;
        values = entry.valuesText.isEmpty() ? QJsonDocument(result.values).toJson(QJsonDocument::Compact)
                                            : entry.valuesText;
        starred = entry.remarks.starred;
        return;
    }
    // With nothing seen, even the id of what was rolled could tell the players something.
    if (result.seen.isBlank())
        what.clear();
    const QJsonObject all = entry.valuesText.isEmpty() || result.shows.empty()
                                ? result.values
                                : QJsonDocument::fromJson(entry.valuesText).object();
    QJsonObject shown;
    for (const std::string& path : result.shows)
        if (const QJsonValue value = all[qs(path)]; !value.isUndefined())
            shown.insert(qs(path), value);
    values = QJsonDocument(shown).toJson(QJsonDocument::Compact);
}

Card EntryView::datedCard() const {
    Card dated = card;
    if (starred)
        dated.headline.insert(0, "★ ");
    if (!moment.period.empty())
        dated.summary.insert(dated.summary.begin(), periodName(moment.period).toStdString());
    return dated;
}

LogHeadings::Due LogHeadings::before(const EntryView& entry) {
    Due due;
    if (std::exchange(evening_, entry.evening) != entry.evening) {
        due.evening = eveningHeading(entry.evening).toStdString();
        day_.reset();
    }
    if (std::exchange(day_, entry.moment.day) != entry.moment.day)
        due.day = dayHeading(entry.moment.day).toStdString();
    return due;
}

QString eveningHeading(QDate evening) {
    return QLocale().toString(evening,
                              Core::tr("dddd d MMMM yyyy", "the form of a date, for QDate::toString"));
}

QString dayHeading(int day) {
    return Core::tr("Day %1").arg(day);
}

Problem cancelled() {
    return {Core::tr("the export was cancelled"), Core::tr("any earlier file is untouched")};
}

Outcome<void> exportLog(Campaign& campaign, const LogFilter& filter, const ExportOptions& options,
                        const Sink& sink, const Progress& progress) {
    constexpr std::size_t partSize = 1U << 16U;
    const auto writer = LogWriter::make(options);
    std::string out;
    qint64 done = 0;
    bool goesOn = true;
    writer->begin(out);
    const auto parts =
        options.format == Format::Json ? Campaign::Parts::CardsAndValues : Campaign::Parts::Cards;
    auto read = campaign.eachEntry(filter, parts, [&](const Entry& entry) {
        if (const EntryView view(entry, options.view); !view.isEmpty())
            writer->add(out, view);
        if (out.size() >= partSize) {
            goesOn = sink(out);
            out.clear();
        }
        return goesOn = goesOn && (!progress || progress(++done));
    });
    if (!read)
        return read;
    writer->end(out);
    if (!goesOn || !sink(out))
        return tl::unexpected(cancelled());
    return {};
}

Outcome<void> saveExport(const QString& path, const std::function<Outcome<void>(const Sink&)>& write) {
    if (QFile file(path);
        file.size() > 0 && file.open(QIODevice::ReadOnly) && file.read(16).startsWith("SQLite format 3"))
        return failure(Core::tr("this file is a campaign or another database, and it was left untouched"),
                       Core::tr("export under another name"), {path});
    return saveFile(path, write);
}

} // namespace outrider
