// CSV and its kin, through libcsv, and plain text.

#include "core/exporters/csv.h"
#include "core/importers/cells.h"
#include "core/importers/page.h"

#include <csv.h>
#include <map>

namespace outrider {

namespace {

QString unguarded(QString cell) {
    if (cell.startsWith(u'\'') && needsCsvGuard(cell.mid(1).toStdString()))
        return cell.mid(1);
    // Excel's own way to keep "01-05" as text.
    return cell.startsWith(u"=\"") && cell.endsWith(u'"') && cell.size() > 2 ? cell.mid(2).chopped(1) : cell;
}

std::vector<QStringList> parsed(const QByteArray& bytes, char separator) {
    struct Gathered {
        std::vector<QStringList> rows{1};
    } gathered;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    const auto cell = [](void* text, std::size_t size, void* to) {
        static_cast<Gathered*>(to)->rows.back()
            << unguarded(QString::fromUtf8(static_cast<char*>(text), static_cast<qsizetype>(size)));
    };
    const auto row = [](int /*ending*/, void* to) { static_cast<Gathered*>(to)->rows.emplace_back(); };
    csv_parse(&parser, bytes.data(), static_cast<std::size_t>(bytes.size()), cell, row, &gathered);
    csv_fini(&parser, cell, row, &gathered);
    csv_free(&parser);
    return std::move(gathered.rows);
}

// How well a separator explains the start of a file.
struct Fit {
    int withRange = 0; // Rows of several cells, of which one is a range or a weight.
    int alike = 0;     // Rows with the commonest number of cells.
    qsizetype width = 0;
    int rows = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the generated "!= 0" for a pointer.
    auto operator<=>(const Fit&) const = default;
};

Fit fitOf(const QByteArray& sample, char separator) {
    Fit fit;
    std::map<qsizetype, int> widths;
    for (const QStringList& row : parsed(sample, separator)) {
        if (row.join(QString()).trimmed().isEmpty())
            continue;
        ++fit.rows;
        if (row.size() < 2)
            continue;
        const auto isFigure = [](const QString& cell) {
            return spanOf(cell.trimmed()) || PATTERN(R"(^\d*[.,]\d+%?$)").match(cell).hasMatch();
        };
        fit.withRange += std::ranges::any_of(row, isFigure) ? 1 : 0;
        if (++widths[row.size()] > fit.alike)
            std::tie(fit.alike, fit.width) = std::pair(widths[row.size()], row.size());
    }
    // A stray number in a list of phrases is no column.
    fit.withRange = fit.withRange * 3 >= fit.rows ? fit.withRange : 0;
    return fit;
}

} // namespace

std::optional<Page> readCsv(const QString& text, bool isCertain) {
    constexpr qsizetype sampled = 20'000;
    // Excel's hint, which the fit below has no need of.
    const QByteArray bytes = QString(text).remove(PATTERN(R"(\A"?sep=."?\n)")).toUtf8();
    char separator = ',';
    Fit best;
    // Tabs and bars in other text are the business of the reader of lines.
    for (const char each : isCertain ? std::string_view(",;\t|") : std::string_view(",;"))
        if (const Fit fit = fitOf(bytes.left(sampled), each); fit > best)
            std::tie(best, separator) = std::pair(fit, each);
    const bool isEven = best.alike * 10 >= best.rows * 6 && best.alike > 1;
    if (!isCertain && !(isEven && best.withRange * 2 >= best.rows))
        return {};
    std::vector<QStringList> rows = parsed(bytes, separator);
    if (best.withRange > 0 || isEven) {
        for (QStringList& row : rows)
            for (QString& cell : row)
                cell = withInlineRolls(cell);
        return Page{{.grid = Grid{std::move(rows)}}};
    }
    QStringList lines;
    for (QStringList& row : rows) {
        row.removeAll({});
        lines << row.join(QString(QLatin1Char(separator) + QStringLiteral(" "))).simplified();
    }
    return readPlainText(lines.join(u'\n'));
}

Page readPlainText(const QString& text) {
    Page page;
    qsizetype outer =
        -1; // How far the last numbered line was indented, unless it was one of a list inside a row.
    bool isInner = false;
    for (QString line : text.split(u'\n')) {
        line.replace(PATTERN(R"(\s*(?:\. ?){4,}+\s*(?=\S))"), QStringLiteral(" ")); // A row of leading dots.
        const auto numbered = PATTERN(R"(^(\s*+)0?(\d+))").match(line);
        const qsizetype depth = numbered.capturedLength(1);
        isInner = numbered.hasMatch() && outer >= 0 && depth > outer + 1 &&
                  (isInner || numbered.captured(2) == u"1");
        outer = line.trimmed().isEmpty() ? -1 : numbered.hasMatch() && !isInner ? depth : outer;
        if (isInner) {
            page.push_back({line, Line::Sort::Indented});
            continue;
        }
        // Lists are copied from forums with a little of their markup.
        if (line.contains(u"**"))
            line.replace(PATTERN(R"(\*\*([^*]+)\*\*)"), QStringLiteral("\\1"));
        if (const auto heading = line.startsWith(u'#') ? PATTERN(R"(^#+ ?(?=\w)([^\t|]+)$)").match(line)
                                                       : QRegularExpressionMatch();
            heading.hasMatch())
            page.push_back({heading.captured(1).trimmed(), Line::Sort::Heading});
        else
            page.push_back({line.trimmed().isEmpty() ? QString()
                                                     : withInlineRolls(line.replace(QStringLiteral(" ### "),
                                                                                    QStringLiteral(": ")))});
    }
    return page;
}

} // namespace outrider
