// Writes found tables as a table file, and has the library's own loader say what is wrong with them.

#include "core/importers/cells.h"
#include "core/importers/import.h"
#include "core/library/library_edits.h"
#include "core/library/yaml_text.h"
#include "core/support/text.h"

#include <QDate>

#include <unordered_map>
#include <unordered_set>

namespace outrider {

namespace {

class Preparer {
public:
    Preparer(const Import& import, const Library& library) : import_(import), library_(library) {}

    Prepared prepare() && {
        prepared_.tables.resize(import_.tables.size());
        giveIds();
        YamlNode tables = yamlMap({});
        for (std::size_t i = 0; i < import_.tables.size(); ++i)
            if (!prepared_.tables[i].id.empty())
                tables.entries.push_back(yamlEntry(prepared_.tables[i].id, nodeOf(i)));
        if (tables.entries.empty())
            return std::move(prepared_);
        prepared_.yaml = "format: " + std::to_string(tableFormat) + "\n\ntables:\n";
        for (YamlEntry& table : tables.entries)
            prepared_.yaml += (&table == tables.entries.data() ? "" : "\n") +
                              blockYaml(yamlMap({std::move(table)}), 2, "\n");
        check();
        return std::move(prepared_);
    }

private:
    static std::string keyFor(const QString& name) { return idFor(name.toStdString()); }

    void giveIds() {
        std::unordered_map<std::string, int> uses;
        std::unordered_set<std::string> taken;
        for (std::size_t i = 0; i < import_.tables.size(); ++i) {
            const FoundTable& table = import_.tables[i];
            if (!table.isWanted || table.rows.empty())
                continue;
            const std::string stem = keyFor(table.title);
            std::string& id = prepared_.tables[i].id;
            do
                id = ++uses[stem] == 1 ? stem : stem + "-" + std::to_string(uses[stem]);
            while (library_.table(id) != nullptr || library_.recipe(id) != nullptr ||
                   !taken.insert(id).second);
            for (const QString& anchor : table.anchors)
                if (!anchor.isEmpty())
                    named_.emplace(keyFor(anchor), i);
        }
        for (std::size_t i = 0; i < import_.tables.size(); ++i)
            if (!prepared_.tables[i].id.empty())
                named_.emplace(keyFor(import_.tables[i].title), i);
    }

    [[nodiscard]] std::optional<std::size_t> tableNamed(const QString& name) const {
        constexpr qsizetype longest = 100;
        if (name.size() > longest || std::ranges::none_of(name, [](QChar c) { return c.isLetterOrNumber(); }))
            return {};
        const auto found = named_.find(keyFor(name));
        return found != named_.end() ? std::optional(found->second) : std::nullopt;
    }

    // What is in braces stays there if it can be rolled. Otherwise the braces are the author's own.
    QString braced(const QString& inner) {
        const auto styled = PATTERN(R"(^((?:(?:lower|an?|some|tally|\d\S*|d\d\S*) )*)(.*)$)").match(inner);
        for (const auto& [style, name] :
             {std::pair(QString(), inner), {styled.captured(1), styled.captured(2)}}) {
            const bool isDice = name.contains(PATTERN(R"(\d)")) && Expression::parseDice(name.toStdString());
            if (const auto table = isDice ? std::nullopt : tableNamed(name))
                return u'{' + style + qs(prepared_.tables[*table].id) + u'}';
            const bool isOurs = library_.table(name.toStdString()) != nullptr;
            linksOut_ = linksOut_ || isOurs;
            if (isDice || isOurs || (!style.isEmpty() && name.count(u'|') == 1))
                return u'{' + inner + u'}';
        }
        for (const FoundTable& table : import_.tables)
            if (!table.isWanted && table.anchors.contains(inner))
                return bracesDoubled(table.title);
        return bracesDoubled(u'{' + inner + u'}');
    }

    QString withBracesSettled(const QString& text) {
        if (!text.contains(u'{') && !text.contains(u'}'))
            return text;
        QString out;
        qsizetype done = 0;
        for (const auto& match : PATTERN(R"(\{\{|\}\}|\{([^{}]{1,200})\}|[{}])").globalMatch(text)) {
            out += text.mid(done, match.capturedStart() - done) +
                   (match.hasCaptured(1) ? braced(match.captured(1)) : match.captured().left(1).repeated(2));
            done = match.capturedEnd();
        }
        return out + text.mid(done);
    }

    // Our own exports put a row's marks in words. What is left over is given back.
    static QString takeMarks(const QString& words, YamlNode& row) {
        QStringList rest;
        for (const QString& part : words.split(QStringLiteral("; "), Qt::SkipEmptyParts)) {
            if (PATTERN("^(flier|night only|scene)$").match(part).hasMatch())
                setKey(row, keyName(part.toStdString()), yamlScalar("true"));
            else if (part.startsWith(u"variant: "))
                setKey(row, "variant", yamlScalar(bracesDoubled(part.mid(9)).toStdString()));
            else
                rest << part;
        }
        return rest.join(QStringLiteral("; "));
    }

    // A name as the bestiary has it, where a book has "Dragon, Black*" or "Wolves (2d4)".
    [[nodiscard]] std::optional<QString> asInBestiary(const QString& count, const QString& written) const {
        const auto parts = PATTERN(R"(^(.*?)[*†‡¹²³]*(?: \(\{?(\d[\dd+x*\p{Pd} ]*)\}?\))?$)").match(written);
        const QString name = parts.captured(1);
        const QString number = parts.hasCaptured(2) ? QString(parts.captured(2) + u' ') : count;
        if (parts.hasCaptured(2) && (!count.isEmpty() || !splitCount((number + name).toStdString())))
            return {};
        const QString turned =
            QString(name.section(u',', 1) + u' ' + name.section(u',', 0, 0).toLower()).trimmed();
        for (const QString& each : QStringList{name, turned, name.section(u',', -1).trimmed()})
            if (library_.creature(each.toStdString()) != nullptr)
                return number + (number.isEmpty() && each != name ? capitalised(each) : each);
        return {};
    }

    // True if it names a creature that the bestiary has.
    bool linkUp(QString& text, std::size_t table) {
        constexpr qsizetype longestName = 60;
        text.replace(PATTERN(R"(^\{([\d(d][^{}|]*)\} (?=[\p{L}{]))"),
                     startsWithDice(text) ? QStringLiteral("\\1 ") : QStringLiteral("{\\1} "));
        const std::string whole = text.toStdString();
        const auto counted = splitCount(whole);
        const QString name = counted ? qs(counted->second) : text;
        const QString count = text.chopped(name.size());
        if (name.size() > longestName || name.startsWith(u'{'))
            return false;
        const auto asked =
            PATTERN(
                R"(^(?:(?:roll|see|go to)(?: again)?(?: on)?(?: the)? )?(.*?)(?: \(?(?:see |roll on )?(?:sub-?)?table\)?)?\.?$)")
                .match(name);
        QStringList names{name, asked.captured(1)};
        names.removeDuplicates();
        for (const QString& each : std::as_const(names)) {
            // "Forest" in the Plain column of a matrix is no order to roll on the next column.
            const auto other = tableNamed(each);
            if (other && *other != table &&
                !(import_.tables[*other].sheet == import_.tables[table].sheet &&
                  !import_.tables[*other].terrains.empty())) {
                text = count + u'{' + qs(prepared_.tables[*other].id) + u'}';
                return false;
            }
        }
        const auto known = asInBestiary(count, name);
        if (known)
            text = *known;
        else if (!isBlank(name) && !name.endsWith(u'.'))
            prepared_.tables[table].strangers << name;
        return known.has_value();
    }

    static bool startsWithDice(const QString& text) {
        return text.startsWith(u'{') &&
               Expression::parseDice(text.mid(1).section(u'}', 0, 0).toStdString()).has_value();
    }

    YamlNode nodeOf(std::size_t index) {
        const FoundTable& table = import_.tables[index];
        PreparedTable& made = prepared_.tables[index];
        YamlNode rows = yamlMap({});
        std::size_t creatures = 0;
        for (const FoundRow& row : table.rows) {
            QString text = row.text;
            YamlNode marks = yamlMap({}, true);
            if (YamlNode taken = marks;
                text.endsWith(u')') && text.contains(u" (") &&
                takeMarks(text.section(QStringLiteral(" ("), -1).chopped(1), taken).isEmpty() &&
                !taken.entries.empty()) {
                marks = std::move(taken);
                text = text.section(QStringLiteral(" ("), 0, -2);
            }
            text = withBracesSettled(text);
            const bool isCreature = linkUp(text, index);
            creatures += isCreature ? 1 : 0;
            // Only an encounter's card shows a note.
            if (const QString note = withBracesSettled(takeMarks(row.note, marks));
                !note.isEmpty() && (isCreature || text.startsWith(u'{')))
                setKey(marks, "note", yamlScalar(note.toStdString())), marks.find("note")->quoted = true;
            else if (!note.isEmpty())
                text = (text + QStringLiteral(" (") + note + u')').trimmed();
            made.rows.push_back({{}, text});
            YamlNode name = yamlScalar((text.isEmpty() ? Core::tr("Nothing") : text).toStdString());
            if (!marks.entries.empty())
                marks.entries.insert(marks.entries.begin(), yamlEntry("name", name));
            rows.entries.push_back(yamlEntry(row.range.toStdString(),
                                             marks.entries.empty() ? std::move(name) : std::move(marks)));
        }
        made.strangers.removeDuplicates();
        if (creatures * 4 < table.rows.size() && (table.terrains.empty() || creatures == 0))
            made.strangers.clear();

        const QString today = QDate::currentDate().toString(Qt::ISODate);
        YamlNode node = yamlMap(
            {yamlEntry("title", yamlScalar(table.title.toStdString())),
             yamlEntry("source",
                       yamlScalar((import_.source.isEmpty()
                                       ? Core::tr("Pasted on %1").arg(today)
                                       : Core::tr("Imported from %1 on %2").arg(import_.source, today))
                                      .toStdString()))});
        if (!table.dice.isEmpty())
            setKey(node, "dice", yamlScalar(table.dice.toStdString()));
        setKey(node, "rows", std::move(rows));
        return node;
    }

    void check() {
        const QString file = QStringLiteral("import");
        Sources sources;
        if (linksOut_)
            sources.files = library_.files();
        sources.addText(file, prepared_.yaml);
        const auto tree = sources.files.back().parsed = parseYaml(file, prepared_.yaml);
        if (tree->problems.empty())
            prepared_.parsed = tree;
        const auto loaded = Library::load(std::move(sources));
        std::map<int, std::pair<std::size_t, int>> byLine; // Each table, and the line of its first row.
        for (std::size_t i = 0; i < prepared_.tables.size(); ++i) {
            const Table* table =
                prepared_.tables[i].id.empty() ? nullptr : loaded->table(prepared_.tables[i].id);
            if (table == nullptr)
                continue;
            byLine[table->place.line] = {i, table->rows.empty() ? 0 : table->rows[0].line};
            takeRanges(*table, import_.tables[i], prepared_.tables[i]);
        }
        for (Problem problem : loaded->problems()) {
            const auto after = byLine.upper_bound(problem.place.line);
            if (problem.place.file != file || after == byLine.begin())
                continue;
            const auto [table, firstRow] = std::prev(after)->second;
            problem.place = {{}, std::max(0, problem.place.line - firstRow + 1)};
            if (problem.fault == Fault::Overlap) // The loader's words are about the lines of a file.
                problem.cause = Core::tr("two rows cover %1").arg(qs(problem.subject));
            else if (problem.fault == Fault::Gap)
                problem.cause =
                    Core::tr("%1 is uncovered on %2").arg(qs(problem.subject), prepared_.tables[table].dice);
            prepared_.tables[table].problems.push_back(std::move(problem));
        }
    }

    static void takeRanges(const Table& table, const FoundTable& found, PreparedTable& made) {
        made.dice = table.odds ? qs(table.dice.expression.text) : found.dice;
        const auto note = [&](const QString& words) {
            made.problems.push_back({words, {}, {}, Severity::Warning});
        };
        for (const QString& words : found.notes)
            note(words);
        if (found.dice.isEmpty() && table.odds && table.dice.expression.terms[0].dice.count > 1)
            note(Core::tr("no dice are named, so the ranges are read as %1 and not as equal odds")
                     .arg(made.dice));
        if (found.dice.isEmpty() && table.odds && table.odds->least() > 1 &&
            table.dice.expression.terms[0].dice.faces == Faces::Even)
            note(Core::tr("no dice are named and the ranges start at %1, so rows may be missing")
                     .arg(table.odds->least()));
        if (std::ranges::any_of(made.rows, &QString::isEmpty, &PreparedTable::Line::text))
            note(Core::tr("rows that have no text give \"Nothing\""));
        const auto ranges = table.rangesByRow();
        for (std::size_t row = 0; row < made.rows.size(); ++row)
            made.rows[row].ranges =
                row < ranges.size() && !ranges[row].empty()
                    ? ranges[row]
                    : parseRanges(found.rows[row].range.toStdString()).value_or(std::vector<Range>());
    }

    const Import& import_;
    const Library& library_;
    Prepared prepared_;
    std::unordered_map<std::string, std::size_t> named_;
    bool linksOut_ = false;
};

} // namespace

Prepared prepare(const Import& import, const Library& library) {
    return Preparer(import, library).prepare();
}

} // namespace outrider
