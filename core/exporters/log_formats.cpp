// The five text formats of the log.
#include "core/exporters/log_writer.h"

#include "core/exporters/card_html.h"
#include "core/exporters/card_text.h"
#include "core/exporters/csv.h"
#include "core/exporters/roster_text.h"
#include "core/support/text.h"

#include <QJsonDocument>

namespace outrider {
namespace {

class MarkdownWriter final : public LogWriter {
public:
    explicit MarkdownWriter(ExportOptions options) : options_(std::move(options)) {}

    void begin(std::string& out) override {
        out += "# " + markdownText(options_.title) + "\n\n" + viewName(options_.view) + "\n\n";
    }

    void add(std::string& out, const EntryView& entry) override {
        const auto due = headings_.before(entry);
        if (!due.evening.empty())
            out += "## " + due.evening + "\n\n";
        if (!due.day.empty())
            out += "### " + due.day + "\n\n";
        writeMarkdownCard(out, entry.datedCard(), entry.notes, 4);
    }

private:
    ExportOptions options_;
    LogHeadings headings_;
};

class HtmlWriter final : public LogWriter {
public:
    explicit HtmlWriter(ExportOptions options) : options_(std::move(options)) {}

    void begin(std::string& out) override {
        const std::string title = htmlText(options_.title);
        out += R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>)" + title +
               R"(</title>
<style>
:root { color-scheme: light dark; }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; }
h2 { border-bottom: 2px solid #999; margin-top: 2.5rem; }
article { border: 1px solid #aaa; border-radius: 6px; padding: .8rem 1.1rem; margin: .8rem 0; break-inside: avoid; overflow-x: auto; }
h4 { font-size: 1.25rem; margin: 0; }
h5 { font-size: 1rem; margin: .8rem 0 0; }
p { margin: .25rem 0; }
.summary { opacity: .8; }
.aloud { font-style: italic; border-left: 3px solid #b8862d; padding-left: .8rem; margin: .7rem 0; }
.note { background: rgba(184, 134, 45, 0.13); padding: .3rem .6rem; }
.roster { font-size: .9rem; margin: .7rem 0; }
th, td { padding: .15rem .6rem .15rem 0; vertical-align: top; }
.line { border-top: 1px solid #aaa; }
.figure { white-space: nowrap; }
svg { max-width: 100%; max-height: 90vh; height: auto; }
</style></head><body>
<h1>)" + title +
               "</h1>\n<p>" + htmlText(viewName(options_.view)) + "</p>\n" + options_.mapSvg;
    }

    void add(std::string& out, const EntryView& entry) override {
        const auto due = headings_.before(entry);
        if (!due.evening.empty())
            out += "<h2>" + htmlText(due.evening) + "</h2>\n";
        if (!due.day.empty())
            out += "<h3>" + htmlText(due.day) + "</h3>\n";
        out += "<article>\n";
        writeHtmlCard(out, entry.datedCard(), entry.notes, {.level = 4});
        out += "</article>\n";
    }

    void end(std::string& out) override { out += "</body></html>\n"; }

private:
    ExportOptions options_;
    LogHeadings headings_;
};

class CsvWriter final : public LogWriter {
public:
    explicit CsvWriter(View view) : view_(view) {}

    void begin(std::string& out) override {
        // Programs find the columns by these, so they are not translated.
        std::vector<std::string> headings{"Evening",    "Day",     "Period", "Headline", "Summary",
                                          "Read aloud", "Details", "Notes",  "Roster"};
        headings.resize(columns());
        out += byteOrderMark;
        writeCsvRow(out, headings);
    }

    void add(std::string& out, const EntryView& entry) override {
        const Card& card = entry.card;
        std::string details;
        writePlainFacts(details, card);
        std::string notes;
        writePlainCard(notes, {}, entry.notes);
        std::vector<std::string> roster;
        for (const RosterLine& line : grouped(card.roster))
            roster.push_back(RosterText(line).inOneLine());
        std::vector<std::string> cells = {std::to_string(entry.moment.day),
                                          periodName(entry.moment.period).toStdString(),
                                          card.headline,
                                          card.summaryLine(),
                                          card.aloud,
                                          std::string(trimmed(details)),
                                          notes,
                                          joined(roster, "\n")};
        cells.resize(columns() - 1);
        // The one cell that is meant to be read as a date.
        out += entry.evening.toString(Qt::ISODate).toStdString() + ",";
        writeCsvRow(out, cells);
    }

private:
    [[nodiscard]] std::size_t columns() const { return view_ == View::Referee ? 9 : 8; }

    View view_;
};

class JsonWriter final : public LogWriter {
public:
    void add(std::string& out, const EntryView& entry) override {
        QJsonObject object;
        object.insert(QLatin1String("evening"), entry.evening.toString(Qt::ISODate));
        object.insert(QLatin1String("day"), entry.moment.day);
        if (!entry.moment.period.empty())
            object.insert(QLatin1String("period"), qs(entry.moment.period));
        writeJsonLine(out, entry, std::move(object));
    }
};

// In Discord's small print, which no escaped text can imitate.
QString partMark(int number) {
    return QStringLiteral("-# ") + Core::tr("Part %1").arg(number) + u'\n';
}

// Parts are split between entries. Only an entry too long for a message of its own is split within.
class DiscordWriter final : public LogWriter {
public:
    void add(std::string& out, const EntryView& entry) override {
        const auto due = headings_.before(entry);
        std::string text = due.day.empty() ? "" : "### " + due.day + "\n";
        writeDiscordCard(text, entry.datedCard(), entry.notes);
        QString rest = qs(text);
        if (part_.size() + rest.size() > room)
            flush(out);
        while (rest.size() > room) {
            const qsizetype cut = placeToCut(rest);
            part_ = rest.left(cut);
            rest.remove(0, cut);
            flush(out);
        }
        part_ += rest + u'\n';
    }

    void end(std::string& out) override { flush(out); }

private:
    // Discord takes 2,000 characters, and the part's number needs some of them.
    static constexpr qsizetype room = 1970;

    static qsizetype placeToCut(const QString& text) {
        for (const QChar gap : {u'\n', u' '})
            if (const qsizetype at = text.lastIndexOf(gap, room - 1); at > room / 2)
                return at + 1;
        // Neither within a character, nor between an escape or an @ and what it belongs to.
        qsizetype at = room;
        while (at > room / 2 && (text[at].isLowSurrogate() || text[at].isMark() || text[at - 1] == u'\\' ||
                                 text[at - 1] == u'@'))
            --at;
        return at;
    }

    void flush(std::string& out) {
        if (part_.isEmpty())
            return;
        out += (parts_ > 0 ? "\n" : "") + (partMark(parts_ + 1) + part_.trimmed()).toStdString() + "\n";
        ++parts_;
        part_.clear();
    }

    LogHeadings headings_;
    QString part_;
    int parts_ = 0;
};

} // namespace

std::string viewName(View view) {
    return (view == View::Player ? Core::tr("What the party saw.")
                                 : Core::tr("The referee's log. It holds secrets."))
        .toStdString();
}

QStringList discordParts(const QString& text) {
    QStringList parts;
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype end = std::min<std::size_t>(
            text.indexOf(QStringLiteral("\n\n") + partMark(static_cast<int>(parts.size()) + 2), start),
            text.size());
        parts << text.mid(start, end - start).trimmed();
        start = end + 2;
    }
    return parts;
}

void writeJsonLine(std::string& out, const EntryView& entry, QJsonObject more) {
    std::string text;
    writePlainCard(text, entry.card, entry.notes);
    if (entry.seed)
        more.insert(QLatin1String("seed"), QString::number(*entry.seed));
    more.insert(QLatin1String("text"), qs(text));
    more.insert(QLatin1String("what"), qs(entry.what));
    // The values are JSON already, and most of the line.
    const QByteArray line = QJsonDocument(more).toJson(QJsonDocument::Compact).chopped(1) + R"(,"values":)" +
                            entry.values + "}\n";
    out.append(line.data(), static_cast<std::size_t>(line.size()));
}

std::unique_ptr<LogWriter> LogWriter::make(const ExportOptions& options) {
    switch (options.format) {
    case Format::Html: return std::make_unique<HtmlWriter>(options);
    case Format::Csv: return std::make_unique<CsvWriter>(options.view);
    case Format::Json: return std::make_unique<JsonWriter>();
    case Format::Discord: return std::make_unique<DiscordWriter>();
    case Format::Markdown: break;
    }
    return std::make_unique<MarkdownWriter>(options);
}

} // namespace outrider
