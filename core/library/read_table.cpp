#include "core/library/read_table.h"

#include "core/dice/dice_odds.h"
#include "core/library/read_row.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

// One range of one row, as written.
struct Claim {
    Range range;
    int row = 0;
    const YamlNode* key = nullptr;
};

Expression diceFrom(Number from, Number to) {
    return orRefuse(Expression::parseDice(std::to_string(from) + "-" + std::to_string(to)));
}

// Rows with no dice named are equally likely, even where their range is that of some dice.
Expression evenDice(Number from, Number to) {
    Expression dice = diceFrom(1, to - from + 1);
    if (from != 1) {
        dice.terms[0].dice.faces = Faces::Even;
        dice.terms[0].dice.lowest = from;
    }
    dice.text = dice.terms[0].dice.notation();
    return dice;
}

class TableReader {
public:
    TableReader(const FileReader& reader, const YamlNode& node, Table& table, DiceOddsCache& cache)
        : reader_(reader), node_(node), table_(table), cache_(cache) {}

    void read() {
        const YamlNode* rows = node_.isList() ? &node_ : node_.find("rows");
        if (node_.isMap())
            reader_.checkKeys(
                node_,
                {"title", "dice", "rows", "replaces", "as_written", "source", "supplied", "ruling", "note"},
                table_.fault);
        reader_.guarded(node_, table_.fault, [&] {
            table_.rule = reader_.rule(node_);
            asWritten_ = reader_.flagAt(node_, "as_written");
        });
        const YamlNode* dice = node_.find("dice");
        if (dice != nullptr && !dice->isEmpty())
            reader_.guarded(*dice, table_.fault,
                            [&] { setDice(orRefuse(Expression::parseDice(reader_.text(*dice)))); });
        const bool diceFailed = dice != nullptr && !dice->isEmpty() && !table_.odds;
        reader_.guarded(node_, table_.fault, [&] {
            if (rows != nullptr && rows->isScalar())
                reader_.refuseAt(
                    *rows, Core::tr("the rows are one run of text"),
                    Core::tr(
                        "give each a line, with a colon and a space after its range, as in \"1-3: Wolf\""));
            if (rows == nullptr || (rows->items.empty() && rows->entries.empty()))
                refuse(Core::tr("table %1 has no rows").arg(inQuotes(table_.id)),
                       Core::tr("list them under \"rows:\", one a line, as in \"1-3: Wolf\""), table_.place);
            readRows(*rows);
            if (!diceFailed && !hasBadRange_)
                layOut();
        });
    }

private:
    void setDice(Expression dice) {
        auto& odds = cache_[dice.text + "/" + dice.terms.back().dice.notation()];
        try {
            Budget budget(2e8);
            if (!odds)
                odds = std::make_shared<const Distribution>(distributionOf(dice, budget));
        } catch (const OverBudget&) {
            refuse(Core::tr("%1 has too many results for a table's dice").arg(inQuotes(dice.text)),
                   Core::tr("use fewer or smaller dice"));
        }
        table_.odds = odds;
        table_.dice.expression = std::move(dice);
    }

    static bool isRangedItem(const YamlNode& item) {
        return item.entries.size() == 1 && parseRanges(item.entries[0].key.text);
    }

    void readRows(const YamlNode& rows) {
        table_.rows.reserve(rows.entries.size() + rows.items.size());
        for (const YamlEntry& entry : rows.entries)
            readRangedRow(rows, entry);
        // People also write ranges as a list: "- 1-3: Wolf".
        const bool areRanged = std::ranges::all_of(rows.items, isRangedItem);
        for (const YamlNode& item : rows.items) {
            if (areRanged)
                readRangedRow(item, item.entries[0]);
            else if (!item.isEmpty())
                table_.rows.push_back(readRow(reader_, item, table_, asWritten_));
        }
        if (table_.rows.empty() && !hasBadRange_)
            reader_.refuseAt(rows, Core::tr("table %1 has no rows").arg(inQuotes(table_.id)),
                             Core::tr("write some"));
    }

    void readRangedRow(const YamlNode& rows, const YamlEntry& entry) {
        const Problem* fault = nullptr;
        reader_.guarded(entry.key, fault, [&] {
            if (isSplitByComma(rows, entry))
                refuse(Core::tr("%1 stands alone: a comma inside braces starts a new row")
                           .arg(inQuotes(entry.key.text)),
                       Core::tr("put the text that holds the comma in quotes"));
            for (const Range& range : orRefuse(parseRanges(reader_.text(entry.key))))
                claims_.push_back({range, static_cast<int>(table_.rows.size()), &entry.key});
        });
        failWith(fault);
        table_.rows.push_back(readRow(reader_, entry.value, table_, asWritten_));
    }

    void failWith(const Problem* badRange) {
        hasBadRange_ = hasBadRange_ || badRange != nullptr;
        if (table_.fault == nullptr)
            table_.fault = badRange;
    }

    void layOut() {
        if (claims_.empty())
            return layOutList();
        settleZeros();
        for (const Claim& claim : claims_)
            if (claim.range.from > claim.range.to)
                failWith(
                    reader_.report({Core::tr("the range %1 runs backwards").arg(inQuotes(claim.key->text)),
                                    Core::tr("put the lower number first"), reader_.placeOf(*claim.key),
                                    Severity::Error, Fault::Backwards}));
        if (hasBadRange_)
            return;
        if (!table_.odds)
            setDice(impliedDice());
        makeSpans();
        indexFaces();
        reportGaps();
    }

    // A search through the spans was a tenth of a simulation's time.
    void indexFaces() {
        constexpr Number highest = 100;
        if (std::ssize(table_.rows) > highest)
            return;
        table_.rowByFace.assign(
            static_cast<std::size_t>(std::clamp<Number>(table_.odds->most(), 0, highest) + 1), Span::overlap);
        for (const Span& span : table_.spans)
            for (Number face = std::max<Number>(span.range.from, 0);
                 face <= span.range.to && face < std::ssize(table_.rowByFace); ++face)
                table_.rowByFace[static_cast<std::size_t>(face)] = static_cast<std::int16_t>(span.row);
    }

    void layOutList() {
        checkForRangesWithoutColons();
        if (!table_.odds && table_.columns.contains("weight") &&
            std::ranges::all_of(table_.rows, [](const Row& row) { return weightOf(row) > 0; }))
            return layOutWeights();
        const Number count = std::ssize(table_.rows);
        if (!table_.odds)
            setDice(evenDice(1, count));
        const auto& faces = table_.odds->chances();
        if (std::ssize(faces) != count)
            refuse(Core::tr("table %1 lists %2 rows, but %3 has %4 results")
                       .arg(inQuotes(table_.id), QString::number(count), qs(table_.dice.expression.text),
                            QString::number(faces.size())),
                   Core::tr("give each row a range, or leave out the dice for equal odds"), table_.place);
        for (const Chance& face : faces)
            table_.spans.push_back({{face.value, face.value}, static_cast<int>(table_.spans.size())});
        table_.rowPerFace = table_.odds->least() == 1 && table_.odds->most() == count;
    }

    // 0 if it is no number that could be a weight.
    static Number weightOf(const Row& row) {
        const auto cell = std::ranges::find(row.cells, "weight", &Cell::name);
        const Number* weight = cell != row.cells.end() ? std::get_if<Number>(&cell->value) : nullptr;
        return cell == row.cells.end() ? 1 : weight != nullptr && *weight <= limitOfZeros ? *weight : 0;
    }

    void layOutWeights() {
        Number last = 0;
        for (const Row& row : table_.rows) {
            table_.spans.push_back({{last + 1, last + weightOf(row)}, static_cast<int>(table_.spans.size())});
            last += weightOf(row);
        }
        setDice(evenDice(1, last));
    }

    // "1-3 Wolf" and "4-6 Bear" would be two even rows, of up to three wolves and up to six bears.
    void checkForRangesWithoutColons() const {
        Number next = 1;
        for (const Row& row : table_.rows) {
            const auto ranges = parseRanges(row.count ? row.count->expression.text : "");
            if (!ranges || ranges->front().from != next)
                return;
            next = ranges->front().to + 1;
        }
        if (table_.rows.size() > 1 && next > std::ssize(table_.rows) + 1)
            refuse(
                Core::tr("the rows of %1 start with what look like ranges, but would be read as numbers met")
                    .arg(inQuotes(table_.id)),
                Core::tr(
                    "put a colon after each range, as in \"1-3: Wolf\", or write the numbers met as dice"),
                table_.place);
    }

    // "00" is the die's highest face, unless the dice can show 0 or the table starts there.
    void settleZeros() {
        const bool canShowZero = table_.odds && table_.odds->between(0, 0) > 0;
        const auto has = [&](auto test) { return std::ranges::any_of(claims_, test); };
        const Range& first = claims_.front().range;
        const bool startsThere =
            has([](const Claim& c) { return c.range.from < 0 && c.range.from != openBelow; }) ||
            has([](const Claim& c) { return c.range.zerosFrom > 0 && c.range.to > 0; }) ||
            (first.zerosFrom > 0 && (claims_.size() == 1 || claims_[1].range.from == 1));
        if (canShowZero || startsThere) {
            // A d10 or d100 whose table runs from 0 is read with its top face as 0.
            if (table_.odds && !canShowZero && table_.dice.expression.terms.size() == 1 &&
                table_.odds->least() == 1 &&
                !has([&](const Claim& c) { return c.range.to >= table_.odds->most() || c.range.from < 0; }))
                setDice(evenDice(0, table_.odds->most() - 1));
            return;
        }
        Number highest = 10;
        for (const Claim& claim : claims_)
            while (highest < limitOfZeros &&
                   (highest < claim.range.from || (claim.range.to != openAbove && highest < claim.range.to)))
                highest *= 10;
        for (Claim& claim : claims_) {
            if (claim.range.zerosTo == 0)
                continue;
            claim.range.to = table_.odds ? table_.odds->most()
                                         : std::max<Number>(highest, claim.range.zerosTo > 1 ? 100 : 10);
            if (claim.range.zerosFrom > 0)
                claim.range.from = claim.range.to;
        }
    }

    [[nodiscard]] Expression impliedDice() const {
        Number least = openAbove;
        Number most = openBelow;
        bool isTensAndUnits = true;
        for (const Claim& claim : claims_) {
            for (const Number end : {claim.range.from, claim.range.to}) {
                if (end == openBelow || end == openAbove)
                    continue;
                least = std::min(least, end);
                most = std::max(most, end);
                isTensAndUnits = isTensAndUnits && end % 10 >= 1 && end % 10 <= 6;
            }
        }
        // "5 or less" and "96+" head a d100, but "2 or less" and "12+" head 2d6.
        const bool isOpenBelow =
            std::ranges::count(claims_, openBelow, [](const Claim& c) { return c.range.from; }) > 0;
        Expression dice = isTensAndUnits && least == 11 && most == 66 ? orRefuse(Expression::parseDice("d66"))
                                                                      : diceFrom(least, most);
        if (isOpenBelow && least > 1 && dice.terms[0].dice.faces == Faces::Even)
            dice = diceFrom(1, most);
        dice.text = dice.terms[0].dice.notation();
        return dice;
    }

    void makeSpans() {
        std::ranges::stable_sort(claims_, {}, [](const Claim& claim) { return claim.range.from; });
        const Claim* furthest = nullptr;
        std::vector<Range> overlaps;
        for (const Claim& claim : claims_) {
            Range range = claim.range;
            if (table_.odds->between(range.from, range.to) == 0 && range.from != openBelow &&
                range.to != openAbove)
                reader_.report({Core::tr("%1 never shows %2, so this row cannot come up")
                                    .arg(qs(table_.dice.expression.text), qs(range.text())),
                                Core::tr("change the range or the dice"), reader_.placeOf(*claim.key),
                                Severity::Warning, Fault::Unreachable});
            if (furthest != nullptr && range.from <= furthest->range.to) {
                overlaps.push_back({range.from, std::min(range.to, furthest->range.to)});
                reader_.report(
                    {Core::tr("the rows on lines %1 and %2 both cover %3")
                         .arg(std::min(furthest->key->line, claim.key->line))
                         .arg(std::max(furthest->key->line, claim.key->line))
                         .arg(qs(overlaps.back().text())),
                     Core::tr("narrow one of the ranges"),
                     reader_.placeOf(claim.key->line > furthest->key->line ? *claim.key : *furthest->key),
                     Severity::Error, Fault::Overlap, overlaps.back().text()});
                if (range.to <= furthest->range.to)
                    continue;
                range.from = furthest->range.to + 1;
            }
            table_.spans.push_back({range, claim.row});
            furthest = &claim;
        }
        markOverlaps(overlaps);
    }

    // Cuts the contested faces out of the spans, so that a roll which lands on one is refused.
    void markOverlaps(const std::vector<Range>& overlaps) {
        if (overlaps.empty())
            return;
        for (const Claim& claim : claims_)
            table_.written.push_back({claim.range, claim.row});
        std::vector<Span> spans;
        auto next = overlaps.begin();
        for (const Span& span : table_.spans) {
            std::optional<Number> from = span.range.from;
            for (; from && next != overlaps.end() && next->from <= span.range.to; ++next) {
                if (next->to < *from)
                    continue;
                if (next->from > *from)
                    spans.push_back({{*from, next->from - 1}, span.row});
                spans.push_back(
                    {{std::max(*from, next->from), std::min(next->to, span.range.to)}, Span::overlap});
                if (next->to >= span.range.to) {
                    from.reset();
                    break;
                }
                from = next->to + 1;
            }
            if (from)
                spans.push_back({{*from, span.range.to}, span.row});
        }
        table_.spans = std::move(spans);
    }

    // Each is reported at the row before it, which is where a referee would look.
    void reportGaps() const {
        constexpr std::size_t mostReported = 100;
        const std::vector<Range> gaps = table_.gaps();
        for (std::size_t i = 0; i < std::min(gaps.size(), mostReported); ++i) {
            const auto after = std::ranges::upper_bound(claims_, gaps[i].from, {},
                                                        [](const Claim& claim) { return claim.range.from; });
            reader_.report(
                {Core::tr("table %1 leaves %2 uncovered on %3")
                     .arg(inQuotes(table_.id), qs(gaps[i].text()), qs(table_.dice.expression.text)),
                 Core::tr("add a row for it, or widen a neighbour's range"),
                 reader_.placeOf(*(after == claims_.begin() ? after : after - 1)->key), Severity::Error,
                 Fault::Gap, gaps[i].text()});
        }
    }

    static constexpr Number limitOfZeros = 1'000'000;

    const FileReader& reader_;
    const YamlNode& node_;
    Table& table_;
    DiceOddsCache& cache_;
    std::vector<Claim> claims_;
    bool asWritten_ = false;
    bool hasBadRange_ = false;
};

} // namespace

void readTable(const FileReader& reader, const YamlNode& node, Table& table, DiceOddsCache& cache) {
    TableReader(reader, node, table, cache).read();
}

} // namespace outrider
