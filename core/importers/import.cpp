#include "core/importers/import.h"

#include "core/importers/cells.h"
#include "core/importers/lines.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace outrider {

namespace {

// Every kind of line ending, and none of the characters that show as nothing.
QString cleaned(QString text) {
    return text.replace(PATTERN(R"(\r\n?|[\x{85}\x{2028}\x{2029}\f])"), QStringLiteral("\n"))
        .remove(PATTERN(R"([\x00-\x08\x0b\x0e-\x1f\x7f\x{ad}\x{200b}\x{feff}\x{fffe}\x{ffff}])"))
        .replace(u'\u00a0', u' ');
}

Gathered gridsIn(const QString& text, const QString& ending) {
    const auto isOneOf = [&](std::initializer_list<QStringView> endings) {
        return std::ranges::count(endings, ending) > 0;
    };
    const QString start = text.left(2000).trimmed();
    if (isOneOf({u"json", u"jsonl", u"db"}) ||
        (PATTERN(R"(^(\[\s*)?\{\s*")").match(start).hasMatch() && text.contains(u"\"results\"")))
        return gatherGrids(readFoundry(text), false);
    if (isOneOf({u"csv", u"tsv"}))
        return gatherGrids(*readCsv(text, true), true);
    if (isOneOf({u"md", u"markdown"}) || hasMarkdownTable(text))
        return gatherGrids(readMarkdown(text), false);
    if (isOneOf({u"html", u"htm", u"xhtml"}) ||
        (start.startsWith(u'<') && PATTERN(R"(<(table|ol|ul|html|body)\b)").match(text).hasMatch()))
        return gatherGrids(readHtml(text), false);
    auto cells = readCsv(text, false);
    return gatherGrids(cells ? std::move(*cells) : readPlainText(text), true);
}

std::vector<FoundTable> tablesAt(Import& import, std::size_t sheet, const Library& library,
                                 QStringList& leftOut) {
    auto tables = tablesOf(import.sheets[sheet], library, leftOut);
    const QString name = QFileInfo(import.source)
                             .completeBaseName()
                             .replace(PATTERN("[-_]+"), QStringLiteral(" "))
                             .simplified();
    for (FoundTable& table : tables) {
        table.sheet = sheet;
        if (!table.title.isEmpty())
            continue;
        table.title = name.isEmpty() ? Core::tr("Pasted table") : capitalised(name);
        if (import.sheets.size() > 1)
            table.title += u' ' + QString::number(sheet + 1);
    }
    return tables;
}

} // namespace

Outcome<Import> readImport(const QString& text, const QString& name, const Library& library) {
    auto outcome = attempt([&] {
        if (text.size() > limits::fileBytes)
            refuse(Core::tr("the text is past the limit of 20 MB"), Core::tr("split it into smaller files"));
        Gathered gathered = gridsIn(cleaned(text), QFileInfo(name).suffix().toLower());
        Import import{.source = name.startsWith(u'.') ? QString() : QFileInfo(name).fileName(),
                      .leftOut = std::move(gathered.leftOut)};
        for (Grid& grid : gathered.grids)
            std::ranges::move(sheetsOf(std::move(grid)), std::back_inserter(import.sheets));
        for (std::size_t sheet = 0; sheet < import.sheets.size(); ++sheet)
            std::ranges::move(tablesAt(import, sheet, library, import.leftOut),
                              std::back_inserter(import.tables));
        if (import.tables.empty())
            refuse(Core::tr("no table was found in it"),
                   Core::tr("give each row a line of its own, as in \"1-3 Wolf\""));
        // What may be only a list in the prose is wanted after all, if there is nothing else.
        if (std::ranges::none_of(import.tables, &FoundTable::isWanted))
            for (FoundTable& table : import.tables)
                table.isWanted = true;
        return import;
    });
    if (!outcome && !name.startsWith(u'.'))
        outcome.error().place.file = name;
    return outcome;
}

void readAgain(Import& import, std::size_t sheet, const Library& library) {
    QStringList leftOut;
    auto tables = tablesAt(import, sheet, library, leftOut);
    if (tables.empty()) // It keeps its place in the list, so that the choice can be taken back.
        tables.push_back({.title = Core::tr("No table"), .sheet = sheet});
    for (FoundTable& table : tables)
        table.isWanted = !table.rows.empty();
    std::erase_if(import.tables, [sheet](const FoundTable& table) { return table.sheet == sheet; });
    const auto place = std::ranges::lower_bound(import.tables, sheet, {}, &FoundTable::sheet);
    import.tables.insert(place, tables.begin(), tables.end());
}

} // namespace outrider
