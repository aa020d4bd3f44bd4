#include "core/importers/columns.h"

#include "core/support/limits.h"

#include <cmath>
#include <numeric>

namespace outrider {

std::vector<Range> Column::spans() const {
    std::vector<Range> spans;
    for (const QString& cell : cells)
        if (const auto span = spanOf(cell))
            spans.push_back(*span);
    // Under the name of a die, a cell that is no range is a fault to report.
    return std::ssize(spans) * 10 >= filled() * (isRollHeading(heading) ? 2 : 6) ? spans
                                                                                 : std::vector<Range>();
}

qsizetype Column::filled() const {
    return cells.size() - std::ranges::count_if(cells, isBlank);
}

double Column::meanLength() const {
    return static_cast<double>(cells.join(QString()).size()) /
           static_cast<double>(std::max<qsizetype>(1, filled()));
}

bool Column::isCount() const {
    return PATTERN(
               R"(^(no\.?|num(ber)?|#|qty|quantity|count|amount|anzahl|nombre)( ?(app(earing|\.)?|enc(ountered|\.)?|met))?$)")
        .match(heading)
        .hasMatch();
}

bool Column::isWeight() const {
    return PATTERN(
               R"(^(%|weights?|weighting|chance|odds|probability|freq(uency)?|percent(age)?|likelihood|gewicht(ung)?|poids)\b|^%$)")
        .match(heading)
        .hasMatch();
}

bool Column::isFigures() const {
    return std::ranges::all_of(cells, [](const QString& cell) {
        return isBlank(cell) ||
               PATTERN(R"(^[-+{]?(\d*d)?\d[\d\s,.d+*x/%\p{Pd}]*\}?( ?\w{1,3}\.?)?$)").match(cell).hasMatch();
    });
}

bool Column::isDetail() const {
    const auto isGrade = [](const QString& cell) {
        return PATTERN(R"(^(very )?(low|medium|moderate|high|extreme|easy|hard|deadly|(un)?common|rare)$)")
            .match(cell)
            .hasMatch();
    };
    return isCount() || (heading.isEmpty() && meanLength() < 2) || isFigures() ||
           std::ranges::all_of(cells, isGrade) ||
           PATTERN(
               R"(\b(desc(ription)?|details?|notes?|effects?|comments?|remarks?|text|source|page|book|stats?|hd|ac|cr|xp|cost|price|value|habitat|examples?|meaning|beschreibung)\b)")
               .match(heading)
               .hasMatch();
}

void joinEnds(std::vector<Column>& columns) {
    if (PATTERN(R"(^(up to|max(imum)?|≤|<=)$)").match(columns[0].heading).hasMatch()) {
        Number from = 1;
        for (QString& cell : columns[0].cells)
            if (const auto span = spanOf(cell); span && span->to >= from)
                cell = QString::fromStdString(Range{std::exchange(from, span->to + 1), span->to}.text());
        columns[0].heading = QStringLiteral("Roll");
    }
    for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
        Column joined{columns[i].heading};
        bool isWider = false;
        for (qsizetype row = 0; row < columns[i].cells.size(); ++row) {
            const QString& low = columns[i].cells[row];
            const QString& high = columns[i + 1].cells[row];
            const auto span = spanOf(high.isEmpty() || high == low ? low : QString(low + u'-' + high));
            if (!span || span->from > span->to)
                break;
            isWider = isWider || span->from < span->to;
            joined.cells << (span->from < span->to ? QString(low + u'-' + high) : low);
        }
        const bool areNamed =
            PATTERN(R"(\b(min(imum)?|from|low(est|er)?|start|von)\b)").match(joined.heading).hasMatch();
        if (joined.cells.size() != columns[i].cells.size() ||
            !(areNamed || (isWider && joined.cells.size() > 1 && tilingOf(joined.spans(), true) >= 0.8 &&
                           tilingOf(columns[i].spans(), true) < 1)))
            continue;
        joined.heading = isRollHeading(joined.heading) ? joined.heading : QStringLiteral("Roll");
        columns[i] = std::move(joined);
        columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(i) + 1);
    }
}

std::vector<std::size_t> rollColumns(const std::vector<Column>& columns,
                                     const std::function<bool(const Column&)>& isTerrain) {
    std::vector<std::size_t> named;
    std::vector<std::size_t> tiled;
    std::optional<std::size_t> rising;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Column& column = columns[i];
        const auto spans = column.spans();
        const bool hasRanges =
            std::ranges::any_of(spans, [](const Range& span) { return span.from < span.to; });
        if (spans.empty() || (column.isWeight() && !hasRanges && column.heading != u"%"))
            continue;
        const double tiling = std::max(tilingOf(spans, false), isTerrain(column) && hasRanges ? 1.0 : 0.0);
        // Beside weights, a column that only counts the rows is their number and no roll.
        if (!hasRanges && diceIn(column.heading).isEmpty() && tilingOf(spans, true) == 1 &&
            std::ranges::any_of(columns, [&](const Column& other) {
                return &other != &column && other.isWeight() &&
                       (column.heading == u"#" || !isRollHeading(column.heading));
            }))
            continue;
        const Number least = std::ranges::min(spans, {}, &Range::from).from;
        const bool rises = std::ranges::is_sorted(spans.begin(), spans.end() - 1, {}, &Range::from) &&
                           spans.front().from < spans.back().to;
        // "#" can head the number met as well as the roll.
        if (isRollHeading(column.heading) && (column.heading != u"#" || tiling >= 0.5))
            named.push_back(i);
        else if (tiling >= 0.6 && (i == 0 || (!column.isCount() && least >= 0 && !columns[0].isWeight())) &&
                 (spans.size() > 1 || (hasRanges && least <= 1)))
            tiled.push_back(i);
        else if (i == 0 && rises && (hasRanges || least == 1) && !column.isWeight())
            rising = i;
    }
    if (!named.empty())
        return named;
    // Beside a column that counts the rows, a level or a page that happens to count up too is no roll.
    if (tiled.size() > 1 && tiled[0] == 0 && columns[0].filled() == columns[0].cells.size() &&
        columns[0].spans().back().to == columns[0].cells.size() && !columns[1].spans().empty() &&
        columns.size() > tiled.size())
        tiled.resize(1);
    return !tiled.empty() ? tiled : rising ? std::vector{*rising} : std::vector<std::size_t>();
}

QString weightsToRanges(Column& column, QStringList& notes) {
    constexpr int mostDecimals = 4;
    std::vector<double> weights;
    QStringList unread;
    int words = 0;
    for (const QString& cell : std::as_const(column.cells)) {
        const QString number = cell.normalized(QString::NormalizationForm_KC)
                                   .remove(u'%')
                                   .remove(PATTERN(R"((?<=[1-9]|\d\d),(?=\d{3}$))"))
                                   .replace(u',', u'.');
        const bool isTick = PATTERN(R"(^([x×✓✔✗•●*y]|yes|true)$)").match(cell).hasMatch();
        bool isNumber = isTick || isBlank(cell) || PATTERN("^(no?|false)$").match(cell).hasMatch();
        weights.push_back(isTick ? 1 : isNumber ? 0 : number.toDouble(&isNumber));
        if (!isNumber || !(weights.back() >= 0 && weights.back() < 1e9))
            weights.back() = 0;
        if (weights.back() == 0 && column.isWeight())
            unread << Core::tr("row %1 is left out, because \"%2\" is no weight")
                          .arg(QString::number(weights.size()), cell);
        words += isNumber ? 0 : 1;
    }
    if (words * 2 > std::ssize(weights) || (words > 0 && !column.isWeight()))
        return {};
    notes << unread;
    // Figures that climb to just 1 or 100 are running totals.
    if (weights.size() > 2 && std::ranges::adjacent_find(weights, std::greater_equal()) == weights.end() &&
        (weights.back() == 1 || weights.back() == 100)) {
        std::adjacent_difference(weights.begin(), weights.end(), weights.begin());
        notes << Core::tr("\"%1\" climbs to the whole, so it is read as running totals and not as weights")
                     .arg(column.heading);
    }
    double scale = 1;
    const auto isWhole = [&](double weight) {
        return std::abs(weight * scale - std::round(weight * scale)) < 1e-6;
    };
    for (int decimals = 0; decimals < mostDecimals && !std::ranges::all_of(weights, isWhole); ++decimals)
        scale *= 10;
    const double total = std::reduce(weights.begin(), weights.end());
    if (total <= 0)
        return {};
    scale = std::min(scale, 0.9 * limits::sides / total);
    if (!std::ranges::all_of(weights, isWhole))
        notes << Core::tr("the weights are rounded, to fit a die");
    Number last = 0;
    for (std::size_t row = 0; row < weights.size(); ++row) {
        const Number width = weights[row] > 0 ? std::max<Number>(1, std::llround(weights[row] * scale)) : 0;
        column.cells[static_cast<qsizetype>(row)] =
            width > 0 ? QString::fromStdString(Range{last + 1, last + width}.text()) : QStringLiteral("—");
        last += width;
    }
    return evenDie(last);
}

} // namespace outrider
