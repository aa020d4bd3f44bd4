#include "core/generators/node_walk.h"

namespace outrider {
namespace {

void addInserts(const Node& node, const Template& text, std::vector<Child>& children) {
    for (const Piece& piece : text.pieces)
        for (const Insert* insert : {piece.count.get(), piece.value.get()})
            if (insert != nullptr && insert->field() == nullptr && node.slots[insert->slot] != nullptr)
                children.push_back({*node.slots[insert->slot], insert->name});
}

void addRowParts(const Node& node, std::vector<Child>& children) {
    const auto add = [&](int slot, const std::string& name) {
        if (node.slots[slot] != nullptr)
            children.push_back({*node.slots[slot], name});
    };
    addInserts(node, node.row->text, children);
    add(node.countSlot(), "number");
    if (node.row->opens != nullptr)
        add(node.openedSlot(), node.row->opens->id);
    int slot = node.firstCellSlot();
    for (const Row* part = node.row; part != nullptr; part = rowBehind(*part))
        for (const Cell& cell : part->cells)
            add(slot++, cell.name);
}

} // namespace

std::vector<Child> childrenOf(Node& node) {
    std::vector<Child> children;
    if (node.value.node != &node || node.standIn != nullptr)
        return children;
    if (node.value.kind == Kind::Group) {
        for (std::size_t slot = node.recipe != nullptr ? node.recipe->inputs.size() : 0;
             slot < node.fields->size(); ++slot)
            if (node.slots[slot] != nullptr)
                children.push_back({*node.slots[slot], (*node.fields)[slot].name, &(*node.fields)[slot]});
    } else if (node.value.kind == Kind::List) {
        for (Number i = 0; i < node.value.number; ++i)
            if (node.slots[i] != nullptr)
                children.push_back({*node.slots[i], std::to_string(i + 1)});
    } else if (node.value.kind == Kind::Row) {
        addRowParts(node, children);
    } else if (node.value.kind == Kind::Text && node.text != nullptr) {
        addInserts(node, *node.text, children);
    }
    return children;
}

void complete(Evaluator& evaluator, Node& node) {
    if (node.value.node != &node || node.standIn != nullptr)
        return;
    if (node.value.kind == Kind::Group) {
        for (int slot = 0; slot < std::ssize(*node.fields); ++slot)
            if (!(*node.fields)[static_cast<std::size_t>(slot)].hidden)
                complete(evaluator, evaluator.field(node, slot));
    } else if (node.value.kind == Kind::List) {
        for (int index = 1; index <= node.value.number; ++index)
            complete(evaluator, evaluator.item(node, index));
    } else if (node.value.kind == Kind::Row || node.value.kind == Kind::Text) {
        std::string unused;
        evaluator.writeName(unused, node.value);
    }
}

} // namespace outrider
