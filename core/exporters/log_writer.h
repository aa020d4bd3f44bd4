// Writes entries of the log in one format and one view, a piece at a time, so that a log of any length
// streams.
#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/clock.h"
#include "core/support/files.h"

namespace outrider {

enum class Format : std::uint8_t { Markdown, Html, Csv, Json, Discord };

struct ExportOptions {
    Format format = Format::Markdown;
    View view = View::Referee;
    std::string title = {};
    std::string mapSvg = {}; // For the HTML page: the map, already drawn for this view.
};

// An entry as one view has it. Formats are given nothing else of the result.
struct EntryView {
    QDate evening;
    Moment moment;
    std::string what;
    std::optional<Key> seed;
    Card card;
    std::vector<Fact> notes;
    QByteArray values; // A JSON object.
    bool starred = false;

    EntryView(const Entry& entry, View view);
    // The card with its star before the headline, and its period of the day before the summary.
    [[nodiscard]] Card datedCard() const;
    // True for the players' view of something that they never saw.
    [[nodiscard]] bool isEmpty() const { return card.isBlank() && notes.empty(); }
};

// The headings that group the log, given once each as the entries go by.
class LogHeadings {
public:
    struct Due {
        std::string evening;
        std::string day;
    };
    Due before(const EntryView& entry);

private:
    QDate evening_;
    std::optional<int> day_;
};

QString eveningHeading(QDate evening);
QString dayHeading(int day);

class LogWriter {
public:
    static std::unique_ptr<LogWriter> make(const ExportOptions& options);
    LogWriter() = default;
    Q_DISABLE_COPY_MOVE(LogWriter)
    virtual ~LogWriter() = default;

    // Each appends to `out`, which the caller may empty between calls.
    virtual void begin(std::string& /*out*/) {}
    virtual void add(std::string& out, const EntryView& entry) = 0;
    virtual void end(std::string& /*out*/) {}
};

// The line under the title that says which view this is.
std::string viewName(View view);

// The messages of a Discord export, one by one.
QStringList discordParts(const QString& text);

// {"what", "seed", "text", "values"}, and the members of `more`.
void writeJsonLine(std::string& out, const EntryView& entry, QJsonObject more = {});

// Told how many entries are done. It returns false to cancel.
using Progress = std::function<bool(qint64)>;

Outcome<void> exportLog(Campaign& campaign, const LogFilter& filter, const ExportOptions& options,
                        const Sink& sink, const Progress& progress = {});

// Refuses to write an export over a campaign, and otherwise saves it as saveFile() does.
Outcome<void> saveExport(const QString& path, const std::function<Outcome<void>(const Sink&)>& write);

// The Problem that a cancelled export ends with.
Problem cancelled();

} // namespace outrider
