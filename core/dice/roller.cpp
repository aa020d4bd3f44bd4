#include "core/dice/roller.h"

#include "core/support/limits.h"
#include "core/support/problem.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace outrider {
namespace {

constexpr std::size_t mostFacesShown = 40;

[[noreturn]] void refuseTooManyDice() {
    refuse(Core::tr("the roll is past the limit of 10,000 dice"), Core::tr("roll fewer dice and multiply"));
}

} // namespace

Number Dice::kept() const {
    if (keep == Keep::All)
        return count;
    const Number named = std::min(keepCount, count);
    return keep == Keep::Highest || keep == Keep::Lowest ? named : count - named;
}

bool Dice::canShow(Number total) const {
    if (total < least() || total > most())
        return false;
    if (faces != Faces::TensAndUnits)
        return true;
    for (Number tens = kept(); tens <= 6 * kept(); ++tens)
        if (const Number units = total - 10 * tens; units >= kept() && units <= 6 * kept())
            return true;
    return false;
}

std::string Dice::notation() const {
    if (faces == Faces::Even)
        return std::to_string(lowest) + "-" + std::to_string(face(sides - 1));
    constexpr std::array keepWords = {"", "kh", "kl", "dh", "dl"};
    return (count == 1 ? "d" : std::to_string(count) + "d") +
           (faces == Faces::Fudge          ? "F"
            : faces == Faces::TensAndUnits ? "66"
                                           : std::to_string(sides)) +
           keepWords[static_cast<std::size_t>(keep)] + (keep == Keep::All ? "" : std::to_string(keepCount));
}

void Dice::check() const {
    if (count > limits::dice)
        refuseTooManyDice();
    if (sides > limits::sides)
        refuse(Core::tr("the die is past the limit of 1,000,000 sides"), Core::tr("use a smaller die"));
    if (sides < 1)
        refuse(Core::tr("a die cannot have %1 sides").arg(sides), Core::tr("give it one side or more"));
    if (count < 0)
        refuse(Core::tr("%1 dice cannot be rolled").arg(count), Core::tr("roll none or more"));
}

Number Roller::roll(const Dice& dice) {
    thrown_ += dice.count;
    if (thrown_ > limits::dice)
        refuseTooManyDice();
    if (isReal_)
        return takeReal(dice);
    if (log_ == nullptr && dice.keep == Keep::All && dice.faces != Faces::TensAndUnits) {
        Number total = dice.count * dice.lowest;
        for (Number i = 0; i < dice.count; ++i)
            total += below(static_cast<std::uint32_t>(dice.sides));
        return total;
    }
    const auto count = static_cast<std::size_t>(dice.count);
    if (count > mostFacesShown) {
        std::vector<Number> faces(count);
        return rollEach(dice, faces);
    }
    std::array<Number, mostFacesShown> faces; // NOLINT(*-member-init): filled at once, on a hot path.
    return rollEach(dice, {faces.data(), count});
}

Number Roller::rollEach(const Dice& dice, std::span<Number> faces) {
    for (Number& face : faces)
        face = dice.face(below(static_cast<std::uint32_t>(dice.sides)));
    if (log_ != nullptr)
        log_->push_back(
            {dice, 0, {faces.begin(), faces.size() > mostFacesShown ? faces.begin() : faces.end()}});

    const auto dropped = static_cast<std::size_t>(dice.count - dice.kept());
    const auto isWorse = [highest = dice.keepsHighest()](Number a, Number b) {
        return highest ? a < b : a > b;
    };
    Number total = std::accumulate(faces.begin(), faces.end(), Number{0});
    if (dropped == 1) {
        total -= *std::min_element(faces.begin(), faces.end(), isWorse);
    } else if (dropped > 1) {
        const auto firstKept = faces.begin() + static_cast<std::ptrdiff_t>(dropped);
        std::nth_element(faces.begin(), firstKept, faces.end(), isWorse);
        total = std::accumulate(firstKept, faces.end(), Number{0});
    }
    if (log_ != nullptr)
        log_->back().total = total;
    return total;
}

Number Roller::takeReal(const Dice& dice) {
    if (real_.empty())
        refuse(Core::tr("no number was given for the %1").arg(qs(dice.notation())),
               Core::tr("give one number for each kind of dice, with spaces between"));
    const RealRoll real = real_.front();
    real_ = real_.subspan(1);
    const Number total = real.allZeros && dice.count == 1 && !dice.canShow(0) ? dice.most() : real.number;
    if (!dice.canShow(total))
        refuse(
            Core::tr("%1 cannot show %2").arg(qs(dice.notation()), QString::number(total)),
            Core::tr("give what the dice themselves show, from %1 to %2").arg(dice.least()).arg(dice.most()));
    if (log_ != nullptr)
        log_->push_back({dice, total, {}});
    return total;
}

} // namespace outrider
