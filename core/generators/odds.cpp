#include "core/generators/odds.h"

#include "core/generators/enumerator.h"
#include "core/support/text.h"

#include <QHash>
#include <algorithm>

namespace outrider {
namespace {

// Dice get about a third of a second. A recipe gets a tenth of that, since a chart of it is redrawn as the
// referee types.
constexpr double diceBudget = 1.5e9;
constexpr double recipeBudget = 1e8;
constexpr std::int64_t mostEstimateSamples = 100'000;
constexpr std::int64_t leastEstimateSamples = 1'000;
constexpr Number estimateWork = 500'000;

class Tally {
public:
    void addNumber(Number number, double weight) {
        const auto small = static_cast<std::uint64_t>(number);
        (small < smallNumbers_.size() ? smallNumbers_[small] : numbers_[number]) += weight;
    }

    void add(const Scalar& value, double weight) {
        if (const auto* number = std::get_if<Number>(&value))
            addNumber(*number, weight);
        else
            others_[value] += weight;
    }

    Odds odds() && {
        std::vector<Chance> chances;
        for (const auto& [number, weight] : numbers_.asKeyValueRange())
            chances.push_back({number, weight});
        for (std::size_t i = 0; i < smallNumbers_.size(); ++i)
            if (smallNumbers_[i] > 0)
                chances.push_back({static_cast<Number>(i), smallNumbers_[i]});
        Odds odds;
        const Distribution numbers(std::move(chances));
        odds.lines.reserve(numbers.chances().size() + others_.size());
        long double sum = 0;
        long double present = 0;
        for (const Chance& chance : numbers.chances()) {
            odds.lines.push_back({chance.value, chance.p});
            sum += static_cast<long double>(chance.value) * chance.p;
            present += chance.p;
        }
        const double missing = others_[Scalar()];
        others_.erase(Scalar());
        if (!odds.lines.empty() && others_.empty()) {
            odds.least = numbers.least();
            odds.most = numbers.most();
            odds.mean = static_cast<double>(sum / present);
        }
        for (const auto& [value, weight] : others_) {
            odds.lines.push_back({value, weight});
            present += weight;
        }
        std::stable_sort(odds.lines.end() - std::ssize(others_), odds.lines.end(),
                         [](const auto& a, const auto& b) { return a.p > b.p * (1 + 1e-12); });
        for (Odds::Line& line : odds.lines)
            line.p /= static_cast<double>(present);
        odds.exists = static_cast<double>(present / (present + missing));
        return odds;
    }

private:
    std::vector<double> smallNumbers_ = std::vector<double>(4096);
    QHash<Number, double> numbers_;
    std::map<Scalar, double> others_;
};

// One field of one request, asked about again and again.
class Question {
public:
    Question(const Library& library, const Request& request, std::string_view path)
        : request_{request.what, request.seed, request.inputs, {}, {}, request.struck},
          subject_(library, request_), evaluator_(library, subject_, request_, false) {
        if (subject_.isRecipe() && trimmed(path).empty())
            refuse(Core::tr("%1 is a recipe with many fields").arg(inQuotes(request.what)),
                   Core::tr("name the one whose odds you want"));
        const std::string standard = subject_.checkedPath(path);
        for (const std::string_view name : split(standard, '.'))
            members_.push_back(
                {keyOf(name), static_cast<int>(std::clamp<Number>(toNumber(name).value_or(0), 0, INT_MAX))});
        slot_ = slotOf(subject_.recipe().fields, members_[0].key).value_or(0);
        members_.erase(members_.begin());
    }

    Odds calculated() {
        Budget budget(subject_.isRecipe() ? recipeBudget : diceBudget);
        Enumerator enumerator(evaluator_, budget);
        Tally tally;
        Scalar value;
        enumerator.enumerate([&](Node& root) { value = scalarOf(answer(root)); },
                             [&](double chance) { tally.add(value, std::max(chance, 1e-300)); },
                             [&] { tally = {}; });
        return std::move(tally).odds();
    }

    // Stops early once `mostWork` steps and dice are spent, if it has enough samples by then.
    Odds sampled(std::int64_t count, Number mostWork) {
        Tally tally;
        std::int64_t taken = 0;
        const Field* dice = !subject_.isRecipe() && subject_.recipe().fields[0].step.formula
                                ? subject_.recipe().fields.data()
                                : nullptr;
        for (Number work = 0; taken < count && (work < mostWork || taken < leastEstimateSamples); ++taken) {
            const Key seed = seedAt(request_.seed, taken);
            const Value value = dice != nullptr ? Value{Kind::Number, evaluator_.rollAlone(*dice, seed)}
                                                : answer(evaluator_.begin(seed));
            if (value.kind == Kind::Number)
                tally.addNumber(value.number, 1);
            else
                tally.add(scalarOf(value), 1);
            work += evaluator_.workDone() + 1;
        }
        Odds odds = std::move(tally).odds();
        odds.samples = taken;
        return odds;
    }

private:
    Value answer(Node& root) {
        const Value& first = evaluator_.field(root, slot_).value;
        return members_.empty() ? first : evaluator_.follow(first, members_).value;
    }

    // A row counts under its name as written, whatever its braces roll. A repeat counts as its length.
    Scalar scalarOf(const Value& value) {
        switch (value.kind) {
        case Kind::Absent: return {};
        case Kind::Number:
        case Kind::List: return value.number;
        case Kind::Flag:
        case Kind::Group: return value.number != 0;
        case Kind::Row: return value.node->leaf().row->name;
        case Kind::Text: break;
        }
        std::string text;
        evaluator_.writeName(text, value);
        return text;
    }

    Request request_;
    Subject subject_;
    Evaluator evaluator_;
    int slot_ = 0;
    std::vector<Member> members_;
};

} // namespace

Outcome<Odds> calculateOdds(const Library& library, const Request& request, std::string_view path) {
    return attemptRoll([&] {
        Question question(library, request, path);
        try {
            return question.calculated();
        } catch (const OverBudget&) {
            return question.sampled(mostEstimateSamples, estimateWork);
        }
    });
}

std::vector<Odds::Line> inBands(const Odds& odds, std::size_t most) {
    if (odds.lines.size() <= most || !odds.least || !odds.most)
        return odds.lines;
    // A round width: 1, 2 or 5 times a power of ten.
    const double span = static_cast<double>(*odds.most) - static_cast<double>(*odds.least);
    Number width = 1;
    for (int step = 0; span / static_cast<double>(width) >= static_cast<double>(most - 1); ++step)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    std::vector<Odds::Line> bands;
    std::optional<Number> band;
    for (const Odds::Line& line : odds.lines) {
        const Number index = apply(Op::Divide, std::get<Number>(line.value), width);
        if (std::exchange(band, index) != index) {
            const Number from = index == apply(Op::Divide, *odds.least, width) ? *odds.least : index * width;
            const Number to =
                index == apply(Op::Divide, *odds.most, width) ? *odds.most : (index + 1) * width - 1;
            bands.push_back({numberText(from) + " to " + numberText(to)});
        }
        bands.back().p += line.p;
    }
    return bands;
}

Outcome<Odds> simulate(const Library& library, const Request& request, std::string_view path,
                       std::int64_t count) {
    return attemptRoll([&] {
        return Question(library, request, path).sampled(std::max<std::int64_t>(count, 1), openAbove);
    });
}

} // namespace outrider
