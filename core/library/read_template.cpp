#include "core/library/read_template.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

class TemplateReader {
public:
    TemplateReader(const FileReader& reader, const TemplateContext& context)
        : reader_(reader), context_(context) {}

    Template read(const YamlNode& node, std::string_view text) && {
        std::optional<Problem> firstFault;
        for (auto at = text.find_first_of("{}"); at != std::string_view::npos;
             at = text.find_first_of("{}")) {
            result_.tail += text.substr(0, at);
            text.remove_prefix(at);
            if (text.starts_with("{{") || text.starts_with('}')) {
                result_.tail += text[0];
                text.remove_prefix(text.size() > 1 && text[1] == text[0] ? 2 : 1);
                continue;
            }
            const auto end = text.find_first_of("{}", 1);
            if (end == std::string_view::npos || text[end] == '{')
                refuse(Core::tr("a brace is never closed in %1").arg(inQuotes(text)),
                       Core::tr("close it with }, or write {{ for the brace itself"));
            Piece& piece = result_.pieces.emplace_back();
            piece.before = std::exchange(result_.tail, {});
            if (auto done = attempt([&] { readPiece(piece, trimmed(text.substr(1, end - 1))); }); !done) {
                done.error().place = reader_.placeOf(node);
                if (firstFault)
                    reader_.report(done.error());
                else
                    firstFault = done.error();
            }
            text.remove_prefix(end + 1);
        }
        if (firstFault)
            throw Refusal{*firstFault};
        result_.tail += text;
        return std::move(result_);
    }

private:
    // Gives the insert a slot, and a name of its own among its siblings: "beast", "beast#2".
    std::unique_ptr<Insert> named(std::unique_ptr<Insert> insert, std::string name) {
        if (insert->field() != nullptr)
            return insert;
        const int uses = ++uses_[name];
        insert->name = uses == 1 ? std::move(name) : name + "#" + std::to_string(uses);
        insert->key = keyOf(insert->name);
        insert->slot = result_.slots++;
        return insert;
    }

    std::unique_ptr<Insert> diceInsert(Expression dice) {
        auto insert = std::make_unique<Insert>();
        std::string name = lowered(plainSigns(dice.text));
        std::erase(name, ' ');
        insert->formula = std::make_unique<Formula>(Formula{std::move(dice), {}});
        return named(std::move(insert), std::move(name));
    }

    std::unique_ptr<Insert> resolve(std::string_view name) {
        auto insert = std::make_unique<Insert>();
        if (context_.fields)
            insert->formula = context_.fields(name);
        if (insert->formula && insert->formula->loneName() != nullptr)
            return insert;
        if (const Table* table = reader_.library().table(name)) {
            const bool meansOriginal =
                table == context_.within && table->replaced != nullptr && folded(name) != table->id;
            insert->table = meansOriginal ? table->replaced : table;
            insert->formula.reset();
            return named(std::move(insert), folded(name));
        }
        if (insert->formula)
            return named(std::move(insert), "value");
        const bool mayBeDice =
            name.find_first_of("0123456789%") != std::string_view::npos || folded(name) == "df";
        auto dice = mayBeDice ? Expression::parseDice(name) : failure({}, {});
        return dice ? diceInsert(std::move(*dice)) : nullptr;
    }

    [[noreturn]] void refuseUnknown(std::string_view name) const {
        if (!name.empty() && isDigit(name[0]))
            orRefuse(Expression::parseDice(name));
        if (context_.fields)
            refuse(Core::tr("%1 is no earlier field, table or dice").arg(inQuotes(name)),
                   reader_.tableSuggestion(name, Core::tr("mend the name, or write {{ for a brace")));
        throw Refusal{{.cause = Core::tr("there is no table %1").arg(inQuotes(name)),
                       .remedy = reader_.tableSuggestion(
                           name, Core::tr("add that table, mend the name, or write {{ for a brace")),
                       .fault = Fault::DeadLink,
                       .subject = std::string(name)}};
    }

    // Takes a leading number off `text`, if it has one.
    std::unique_ptr<Insert> takeCount(std::string_view& text) {
        if (auto split = splitCount(text)) {
            text = split->second;
            return diceInsert(std::move(split->first));
        }
        const auto space = text.find(' ');
        if (space == std::string_view::npos || !context_.fields)
            return nullptr;
        auto insert = std::make_unique<Insert>();
        insert->formula = context_.fields(text.substr(0, space));
        if (!insert->formula ||
            (insert->formula->kind != Kind::Number && insert->formula->kind != Kind::Absent))
            return nullptr;
        text = trimmed(text.substr(space));
        return named(std::move(insert), "value");
    }

    static bool takeStyle(Piece& piece, std::string_view& text) {
        const auto space = text.find(' ');
        const std::string word = lowered(text.substr(0, space));
        if (space == std::string_view::npos)
            return false;
        if (word == "lower")
            piece.lower = true;
        else if (word == "a" || word == "an")
            piece.style = Piece::Style::Article;
        else if (word == "some")
            piece.style = Piece::Style::Rough;
        else if (word == "tally")
            piece.style = Piece::Style::Tally;
        else
            return false;
        text = trimmed(text.substr(space));
        return true;
    }

    void readForms(Piece& piece, std::string_view one, std::string_view many) {
        if (many.find('|') != std::string_view::npos)
            refuse(Core::tr("a bar in braces parts a singular from its plural, and is no random choice"),
                   Core::tr("put the choices in a table of their own"));
        const bool isRough = one.starts_with("some ");
        std::string_view rest = isRough ? one.substr(one.find(' ') + 1) : one;
        piece.count = takeCount(rest);
        if (piece.count) {
            one = rest;
            piece.style = isRough ? Piece::Style::Rough : Piece::Style::Plain;
        } else if (context_.fields && std::ranges::count(one, ' ') > std::ranges::count(many, ' ') &&
                   !lowered(one).starts_with("a ") && !lowered(one).starts_with("an ")) {
            refuseUnknown(rest.substr(0, rest.find(' ')));
        }
        piece.forms = std::make_unique<Piece::Forms>(Piece::Forms{std::string(one), std::string(many)});
    }

    void readPiece(Piece& piece, std::string_view text) {
        if (const auto bar = text.find('|'); bar != std::string_view::npos)
            return readForms(piece, trimmed(text.substr(0, bar)), trimmed(text.substr(bar + 1)));
        do
            piece.value = resolve(text);
        while (!piece.value && takeStyle(piece, text));
        if (piece.value)
            return;
        const std::string_view whole = text;
        piece.count = takeCount(text);
        if (piece.count)
            piece.value = resolve(text);
        if (!piece.value)
            refuseUnknown(piece.count && !isLetter(text[0]) ? whole : text);
    }

    const FileReader& reader_;
    const TemplateContext& context_;
    Template result_;
    std::map<std::string, int> uses_;
};

} // namespace

Template readTemplate(const FileReader& reader, const YamlNode& node, std::string_view text,
                      const TemplateContext& context) {
    return TemplateReader(reader, context).read(node, text);
}

Template literalTemplate(std::string text) {
    return {{}, std::move(text), 0};
}

} // namespace outrider
