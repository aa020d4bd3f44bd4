#include "core/library/yaml_tree.h"

#include "core/support/limits.h"
#include "core/support/text.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

namespace outrider {
namespace {

using Shape = YamlNode::Shape;

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(QString file, std::string_view text, std::vector<Problem>& problems)
        : file_(std::move(file)), text_(text), problems_(problems) {}

    YamlNode takeRoot() { return std::move(root_); }

    // Marks count bytes; people count characters.
    [[nodiscard]] Place placeOf(const YAML::Mark& mark) const {
        const auto end = static_cast<std::size_t>(std::max(mark.pos, 0));
        const auto bytes = static_cast<std::size_t>(std::max(mark.column, 0));
        constexpr std::size_t longestLineCounted = 1000;
        if (end >= text_.size() || bytes > end || bytes > longestLineCounted)
            return {file_, std::min(mark.line + 1, lastLine_), mark.column + 1};
        const auto startsCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; };
        return {
            file_, mark.line + 1,
            1 + static_cast<int>(std::ranges::count_if(text_.substr(end - bytes, bytes), startsCharacter))};
    }

    // Where the last quoted text or open bracket began: an unclosed one is only noticed much later.
    [[nodiscard]] Place lastSeen() const { return {file_, lastLineSeen_, 1}; }

private:
    void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++documents_; }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        YamlNode node = start(Shape::Empty, mark);
        // The mark of a missing value is that of whatever follows it.
        if (!open_.empty() && open_.back().hasKey) {
            node.line = open_.back().node.entries.back().key.line;
            node.column = open_.back().node.entries.back().key.column;
        }
        add(std::move(node));
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { refuseSigil(mark); }
    void OnAnchor(const YAML::Mark& mark, const std::string& /*name*/) override { refuseSigil(mark); }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        if (tag != "?" && tag != "!")
            refuseSigil(mark);
        YamlNode node = start(Shape::Scalar, mark);
        node.quoted = tag == "!";
        node.text = trimmed(value);
        if (!node.quoted)
            checkPlain(mark, value);
        add(std::move(node));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value style) override {
        open(Shape::List, mark, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value style) override {
        open(Shape::Map, mark, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    [[noreturn]] void refuseSigil(const YAML::Mark& mark) const {
        refuse(
            Core::tr("text that starts with &, * or ! is a YAML anchor, alias or tag, which are not allowed"),
            Core::tr("put it in quotes, or write the value out in full"), placeOf(mark));
    }

    // Two things that YAML accepts but no referee means: "Room #3" and "[1,000 gp]".
    void checkPlain(const YAML::Mark& mark, const std::string& value) {
        const auto at = std::min(static_cast<std::size_t>(mark.pos), text_.size());
        const std::string_view after = text_.substr(std::min(at + value.size(), text_.size()), 3);
        if (after.size() == 3 && after.starts_with(" #") && isDigit(after[2]))
            problems_.push_back({Core::tr("the # after %1 starts a comment").arg(inQuotes(value)),
                                 Core::tr("put the text in quotes, or a space after the #"), placeOf(mark)});
        const bool inBrackets = !open_.empty() && open_.back().node.flow && open_.back().node.isList();
        if (inBrackets && at >= 2 && text_[at - 1] == ',' && isDigit(text_[at - 2]) &&
            (value.find_first_not_of("0123456789") == 3 || (value.size() == 3 && value[0] == '0')) &&
            value[3] != 'd')
            problems_.push_back({Core::tr("the comma before %1 starts a new item").arg(inQuotes(value)),
                                 Core::tr("put the item in quotes, or a space after the comma"),
                                 placeOf(mark)});
    }

    YamlNode start(Shape shape, const YAML::Mark& mark) {
        const Place place = placeOf(mark);
        if (documents_ > 1 && shape != Shape::Empty)
            refuse(Core::tr("a second YAML document starts here"), Core::tr("remove the --- line above it"),
                   place);
        lastLineSeen_ = place.line;
        YamlNode node;
        node.shape = shape;
        node.offset = mark.pos;
        node.line = place.line;
        node.column = place.column;
        return node;
    }

    void open(Shape shape, const YAML::Mark& mark, YAML::EmitterStyle::value style) {
        if (open_.size() >= limits::nesting)
            refuse(Core::tr("the file is past the limit of 64 levels of nesting"),
                   Core::tr("nest it less deeply"), placeOf(mark));
        open_.push_back({start(shape, mark)});
        open_.back().node.flow = style == YAML::EmitterStyle::Flow;
    }

    void close() {
        YamlNode node = std::move(open_.back().node);
        open_.pop_back();
        // To YAML a bare {x} is a map; to a referee it is a reference.
        if (node.flow && node.entries.size() == 1 && node.entries[0].key.isScalar() &&
            node.entries[0].value.isEmpty()) {
            node.text = "{" + node.entries[0].key.text + "}";
            node.shape = Shape::Scalar;
            node.entries.clear();
        }
        add(std::move(node));
    }

    void add(YamlNode&& node) {
        if (open_.empty()) {
            if (documents_ == 1)
                root_ = std::move(node);
            return;
        }
        Open& parent = open_.back();
        if (parent.node.isList())
            parent.node.items.push_back(std::move(node));
        else if (std::exchange(parent.hasKey, !parent.hasKey))
            parent.node.entries.back().value = std::move(node);
        else
            parent.node.entries.push_back({std::move(node), {}});
    }

    struct Open {
        YamlNode node;
        bool hasKey = false;
    };

    QString file_;
    std::string_view text_;
    std::vector<Problem>& problems_;
    int lastLine_ = 1 + static_cast<int>(std::ranges::count(text_, '\n'));
    int lastLineSeen_ = 1;
    int documents_ = 0;
    std::vector<Open> open_;
    YamlNode root_;
};

Problem explained(const YAML::Exception& error, const TreeBuilder& builder, std::string_view text) {
    if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR || error.msg == YAML::ErrorMsg::EOF_IN_SCALAR)
        return {Core::tr("a quotation mark on this line or just below it is never closed"),
                Core::tr("add the closing mark"), builder.lastSeen()};
    const auto at = std::min(static_cast<std::size_t>(std::max(error.mark.pos, 0)), text.size());
    const std::string_view line = text.substr(at - std::min(at, static_cast<std::size_t>(error.mark.column)));
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos)
        return {Core::tr("the line is indented with a tab"), Core::tr("indent with spaces"),
                builder.placeOf(error.mark)};
    const std::string_view whole = line.substr(0, line.find('\n'));
    if (const auto brace = whole.find('{');
        brace != std::string_view::npos && brace >= 2 &&
        (whole[brace - 2] == ':' || whole[brace - 2] == '-') && !trimmed(whole).ends_with(',') &&
        whole.substr(brace, whole.find('}') - brace).find(':') == std::string_view::npos)
        return {Core::tr("text that starts with a brace is not valid YAML"), Core::tr("put it in quotes"),
                builder.placeOf(error.mark)};
    return {
        Core::tr("this is not valid YAML (%1)").arg(qs(error.msg)),
        Core::tr("check the indentation and brackets; if the text holds a colon or starts with a brace or "
                 "other sign, put it in quotes"),
        builder.placeOf(error.mark)};
}

} // namespace

std::string keyName(std::string_view key) {
    std::string name = folded(key);
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
}

const YamlNode* YamlNode::find(std::string_view key) const {
    for (const YamlEntry& entry : entries)
        if (entry.key.text.size() == key.size() && keyName(entry.key.text) == key)
            return &entry.value;
    return nullptr;
}

YamlNode* YamlNode::find(std::string_view key) {
    return const_cast<YamlNode*>(std::as_const(*this).find(key));
}

std::vector<const YamlNode*> YamlNode::oneOrMany() const {
    if (!isList())
        return {this};
    std::vector<const YamlNode*> nodes;
    for (const YamlNode& item : items)
        nodes.push_back(&item);
    return nodes;
}

std::shared_ptr<const ParsedYaml> parseYaml(const QString& file, std::string_view text) {
    auto parsed = std::make_shared<ParsedYaml>();
    std::vector<Problem>& problems = parsed->problems;
    // Without the end marker, an unclosed quote swallows the rest of the file and raises no error.
    std::string marked = std::string(text) + "\n...\n";
    // YAML allows a carriage return alone to end a line, but yaml-cpp does not.
    for (auto at = marked.find('\r'); at != std::string::npos; at = marked.find('\r', at + 1))
        marked[at] = marked[at + 1] == '\n' ? '\r' : '\n';
    std::istringstream stream(marked);
    TreeBuilder builder(file, std::string_view(marked).substr(0, text.size()), problems);
    try {
        YAML::Parser parser(stream);
        // Twice, never in a loop: some inputs yield empty documents for ever.
        if (parser.HandleNextDocument(builder))
            parser.HandleNextDocument(builder);
        parsed->root = builder.takeRoot();
    } catch (const YAML::Exception& error) {
        problems.push_back(explained(error, builder, text));
    } catch (const Refusal& refusal) {
        problems.push_back(refusal.problem);
    }
    return parsed;
}

} // namespace outrider
