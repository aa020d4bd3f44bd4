// How the evaluator writes rows and templates out as text.
#include "core/generators/evaluator.h"

#include "core/support/english.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

using Style = Piece::Style;

// The row on the way down that has a count written before its name, or null.
const Row* countedRow(const Node& start) {
    for (const Node* link = &start; link != nullptr; link = link->next())
        if (link->row->count)
            return link->row;
    return nullptr;
}

void insertBefore(std::string& out, std::size_t start, std::string_view word) {
    out.insert(start, std::string(word) + ' ');
}

void lowerFirst(std::string& out, std::size_t start) {
    const auto end = std::min(out.find(' ', start), out.size());
    out.replace(start, end - start, lowered(std::string_view(out).substr(start, end - start)));
}

} // namespace

// A line is dropped if a field that it names is absent.
bool Evaluator::canWrite(Node& node) {
    const auto isMissing = [&](const std::unique_ptr<Insert>& insert) {
        return insert && insert->formula && !insert->formula->references.empty() &&
               !isPresent(inserted(node, *insert));
    };
    return std::ranges::none_of(node.text->pieces,
                                [&](const Piece& p) { return isMissing(p.count) || isMissing(p.value); });
}

Followed Evaluator::inserted(Node& owner, const Insert& insert) {
    if (insert.table != nullptr)
        return {child(owner, insert.slot, insert.key, [&](Node& node) {
                    rollTable(node, *insert.table, nullptr);
                }).value};
    if (const Reference* field = insert.field())
        return follow(*field, {owner.frame});
    if (const auto constant = insert.formula->expression.constant())
        return {{Kind::Number, *constant}};
    return {
        child(owner, insert.slot, insert.key, [&](Node& node) { rollOrPick(node, *insert.formula); }).value};
}

void Evaluator::write(std::string& out, const Value& value, Number agree) {
    if (value.kind == Kind::List)
        return writeItems(out, {value}, nullptr, agree);
    const Row* row = value.kind == Kind::Row ? value.node->row : nullptr;
    const bool mayHaveCount = row != nullptr && (row->count || row->creature != nullptr ||
                                                 row->leadsTo != nullptr || row->opens != nullptr);
    const Value count = mayHaveCount ? countOf(*value.node) : Value{};
    if (!count || value.node->leaf().row->opens != nullptr)
        return writeName(out, value, agree);
    // A plain number stays as it was written: "1066 AD" gains no comma.
    if (const Row* counted = countedRow(*value.node); counted != nullptr && count.node == nullptr)
        out += counted->count->expression.text;
    else
        appendNumber(out, count.number);
    out += ' ';
    writeNoun(out, value, count.number);
}

void Evaluator::writeName(std::string& out, const Value& value, Number agree) {
    switch (value.kind) {
    case Kind::Absent:
    case Kind::Group: return;
    case Kind::Number: return appendNumber(out, value.number);
    case Kind::Flag: out += value.number != 0 ? "yes" : "no"; return;
    case Kind::List: return writeItems(out, {value}, nullptr, agree);
    case Kind::Text:
    case Kind::Row: break;
    }
    Node& node = *value.node;
    if (node.value.kind == Kind::Row) {
        Node& leaf = node.leaf();
        writeTemplate(out, leaf, leaf.row->text, node.agree != absent ? node.agree : agree);
    } else if (node.literal != nullptr) {
        out += *node.literal;
    } else {
        writeTemplate(out, node, *node.text, agree);
    }
}

void Evaluator::writeNoun(std::string& out, const Value& value, Number count) {
    if (value.kind != Kind::Row)
        return writeName(out, value, count);
    if (const Creature* creature = value.node->leaf().row->creature) {
        out += count == 1 ? creature->line.name : creature->plural;
        return;
    }
    const std::size_t start = out.size();
    writeName(out, value, count);
    // "1d4 bog imps" is written for several, and must not give "1 bog imps".
    if (const Row* counted = count == 1 ? countedRow(*value.node) : nullptr;
        counted != nullptr && counted->count->expression.constant() != 1)
        out.replace(start, std::string::npos, english::singular(std::string_view(out).substr(start)));
}

void Evaluator::writeTemplate(std::string& out, Node& owner, const Template& text, Number agree) {
    // Fields are worked out once but can be written many times, so text has limits of its own.
    constexpr int mostPieces = 20 * limits::steps;
    if (++waiting_ > limits::chain)
        refusePastLimit(Core::tr("1,000 fields that wait on one another"));
    for (const Piece& piece : text.pieces) {
        if (++piecesWritten_ > mostPieces)
            refusePastLimit(Core::tr("100,000 steps"));
        out += piece.before;
        writePiece(out, owner, piece, agree);
        if (std::ssize(out) > limits::fileBytes)
            refusePastLimit(Core::tr("20 MB of text"));
    }
    out += text.tail;
    --waiting_;
}

// A count becomes `agree`, the number that the rest of its line agrees with.
void Evaluator::writePiece(std::string& out, Node& owner, const Piece& piece, Number& agree) {
    if (piece.count)
        agree = inserted(owner, *piece.count).value.number;
    const bool takesArticle = piece.style == Style::Article || (piece.style == Style::Rough && agree == 1);
    if (piece.count && !takesArticle) {
        if (piece.style == Style::Rough)
            out += english::roughly(agree);
        else
            appendNumber(out, agree);
        out += ' ';
    }

    const std::size_t start = out.size();
    if (piece.forms) {
        out += agree == 1 ? piece.forms->one : piece.forms->many;
    } else if (const Followed followed = inserted(owner, *piece.value); followed.value.kind == Kind::List) {
        return writeItems(out, followed, &piece, agree);
    } else if (piece.count || takesArticle) {
        writeNoun(out, followed.value, piece.count ? agree : 1);
    } else if (piece.style == Style::Rough && followed.value.kind == Kind::Number) {
        out += english::roughly(followed.value.number);
    } else {
        write(out, followed.value, agree);
    }
    if (piece.lower)
        lowerFirst(out, start);
    if (takesArticle)
        insertBefore(out, start, english::article(std::string_view(out).substr(start)));
}

void Evaluator::writeItems(std::string& out, const Followed& followed, const Piece* piece, Number agree) {
    std::vector<Value> items;
    gather(followed, items);
    const Style style = piece != nullptr ? piece->style : Style::Plain;
    std::vector<std::string> texts =
        style == Style::Tally ? tallied(items) : std::vector<std::string>(items.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (style == Style::Article)
            writeNoun(texts[i], items[i], 1);
        else if (style != Style::Tally)
            write(texts[i], items[i], agree);
        if (piece != nullptr && piece->lower)
            lowerFirst(texts[i], 0);
        if (style == Style::Article)
            insertBefore(texts[i], 0, english::article(texts[i]));
    }
    std::erase(texts, std::string());
    out += english::list(texts);
}

// Like items are counted: "3 ox wagons" where the noun has a plural, and "ale ×3" where it has none.
std::vector<std::string> Evaluator::tallied(const std::vector<Value>& items) {
    struct Like {
        std::string one;
        Value value;
        Number count = 0;
    };
    std::vector<Like> likes;
    for (const Value& item : items) {
        std::string one;
        writeNoun(one, item, 1);
        auto like = std::ranges::find(likes, one, &Like::one);
        if (like == likes.end())
            like = likes.insert(like, {std::move(one), item});
        ++like->count;
    }
    std::vector<std::string> texts;
    for (const Like& like : likes) {
        std::string many;
        writeNoun(many, like.value, 2);
        if (many != like.one)
            texts.push_back(numberText(like.count) + " " + (like.count == 1 ? like.one : many));
        else
            texts.push_back(like.count == 1 ? like.one : like.one + " ×" + numberText(like.count));
    }
    return texts;
}

} // namespace outrider
