// HTML, through gumbo: web pages, the clipboard's tables, and the text of Foundry's results.

#include "core/importers/cells.h"
#include "core/importers/page.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <gumbo.h>
#include <memory>
#include <span>

namespace outrider {

namespace {

std::span<GumboNode* const> childrenOf(const GumboNode& node) {
    const GumboVector& children = node.v.element.children;
    return {reinterpret_cast<GumboNode* const*>(children.data),
            node.type == GUMBO_NODE_ELEMENT ? children.length : 0};
}

bool isOneOf(const GumboNode& node, std::initializer_list<GumboTag> tags) {
    return node.type == GUMBO_NODE_ELEMENT && std::ranges::count(tags, node.v.element.tag) > 0;
}

bool isHeading(const GumboNode& node) {
    return isOneOf(node, {GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6,
                          GUMBO_TAG_CAPTION});
}

bool hasTable(const GumboNode& node) {
    return std::ranges::any_of(childrenOf(node), [](const GumboNode* child) {
        return isOneOf(*child, {GUMBO_TAG_TABLE}) || hasTable(*child);
    });
}

int numberAt(const GumboNode& node, const char* name, int most) {
    const GumboAttribute* attribute = gumbo_get_attribute(&node.v.element.attributes, name);
    return std::clamp(attribute != nullptr ? QByteArray(attribute->value).toInt() : 1, 1, most);
}

class HtmlReader {
public:
    Page read(const GumboNode& node) && {
        visit(node);
        endLine();
        return std::move(page_);
    }

    static QString textOf(const Page& page) {
        QStringList parts;
        for (const Line& line : page) {
            for (const QStringList& row : line.grid ? line.grid->rows : std::vector<QStringList>())
                parts << row.join(u' ');
            parts << line.text;
        }
        return parts.join(u'\n');
    }

private:
    void endLine(Line::Sort sort = Line::Sort::Text) {
        if (const QString text = withInlineRolls(text_.simplified().remove(u'¶')); !text.isEmpty())
            page_.push_back({std::exchange(marker_, {}) + text, lists_ > 1 ? Line::Sort::Indented : sort});
        text_.clear();
    }

    void visitChildren(const GumboNode& node) {
        int number = isOneOf(node, {GUMBO_TAG_OL}) ? numberAt(node, "start", 1'000'000) : 0;
        for (const GumboNode* child : childrenOf(node)) {
            if (isOneOf(*child, {GUMBO_TAG_LI})) {
                endLine();
                if (number > 0 && gumbo_get_attribute(&child->v.element.attributes, "value") != nullptr)
                    number = numberAt(*child, "value", 1'000'000);
                marker_ =
                    number > 0 ? QString::number(number++) + QStringLiteral(". ") : QStringLiteral("- ");
            }
            visit(*child);
        }
    }

    void visit(const GumboNode& node) {
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
            text_ += bracesDoubled(QString::fromUtf8(node.v.text.text));
        if (node.type != GUMBO_NODE_ELEMENT ||
            isOneOf(node, {GUMBO_TAG_HEAD, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_NAV, GUMBO_TAG_SUP,
                           GUMBO_TAG_S, GUMBO_TAG_DEL, GUMBO_TAG_STRIKE}))
            return;
        // A table that holds another is a page's layout.
        if (isOneOf(node, {GUMBO_TAG_TABLE}) && !hasTable(node))
            return readTable(node);
        if (isOneOf(node, {GUMBO_TAG_PRE}) && childrenOf(node).size() == 1 &&
            childrenOf(node)[0]->type == GUMBO_NODE_TEXT) {
            endLine();
            std::ranges::move(
                readPlainText(bracesDoubled(QString::fromUtf8(childrenOf(node)[0]->v.text.text))),
                std::back_inserter(page_));
            return;
        }
        const bool isList = isOneOf(node, {GUMBO_TAG_OL, GUMBO_TAG_UL});
        const bool isBlock =
            isList || isHeading(node) ||
            isOneOf(node, {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_BR, GUMBO_TAG_LI, GUMBO_TAG_TD, GUMBO_TAG_DT,
                           GUMBO_TAG_DD, GUMBO_TAG_PRE, GUMBO_TAG_BLOCKQUOTE});
        if (isBlock)
            endLine();
        lists_ += isList ? 1 : 0;
        visitChildren(node);
        if (isBlock)
            endLine(isHeading(node) ? Line::Sort::Heading : Line::Sort::Text);
        lists_ -= isList ? 1 : 0;
        if (isList && lists_ == 0)
            page_.emplace_back();
    }

    void readTable(const GumboNode& table) {
        endLine();
        Grid grid;
        std::vector<int> covered; // For each column, the rows still under a cell from above.
        for (const GumboNode* part : childrenOf(table)) {
            if (isHeading(*part))
                visit(*part);
            for (const GumboNode* row : childrenOf(*part))
                if (isOneOf(*row, {GUMBO_TAG_TR}))
                    readRow(*row, grid, covered);
        }
        page_.push_back({.grid = std::move(grid)});
    }

    static void readRow(const GumboNode& row, Grid& grid, std::vector<int>& covered) {
        constexpr int widest = 50;
        QStringList& cells = grid.rows.emplace_back();
        // A result that spans rows or columns is the result in each. A range, or a heading, is there once.
        const auto repeated = [](const QString& text) { return spanOf(text) ? QString() : text; };
        const auto continueSpans = [&] {
            while (cells.size() < std::ssize(covered) && covered[cells.size()] > 0)
                cells << repeated(grid.rows[grid.rows.size() - 2].value(cells.size()));
        };
        for (const GumboNode* cell : childrenOf(row)) {
            if (!isOneOf(*cell, {GUMBO_TAG_TD, GUMBO_TAG_TH}))
                continue;
            continueSpans();
            grid.hasHeader = grid.hasHeader || (grid.rows.size() == 1 && isOneOf(*cell, {GUMBO_TAG_TH}));
            const qsizetype first = cells.size();
            cells << textOf(HtmlReader().read(*cell)).trimmed();
            cells.insert(first + 1, numberAt(*cell, "colspan", widest) - 1,
                         first > 0 && spanOf(cells[0]) ? repeated(cells[first]) : QString());
            covered.resize(std::max<std::size_t>(covered.size(), cells.size()));
            std::fill(covered.begin() + first, covered.begin() + cells.size(),
                      numberAt(*cell, "rowspan", 10'000));
        }
        continueSpans();
        for (int& rows : covered)
            rows = std::max(0, rows - 1);
    }

    Page page_;
    QString text_;
    QString marker_;
    int lists_ = 0;
};

// The parser's time, and its stack, grow with the depth of tags that are never closed.
void checkDepth(const QString& html) {
    int depth = 0;
    for (
        const auto& tag :
        PATTERN(
            R"(<(/?)(?!(?:p|li|td|th|tr|dt|dd|br|hr|img|input|meta|link|col|option|path|source|wbr|area)\b)[a-z][^<>]*(?<!/)>)")
            .globalMatch(html))
        if (depth = std::max(0, depth + (tag.capturedLength(1) > 0 ? -1 : 1)); depth > limits::chain)
            refuse(Core::tr("the HTML is past the limit of 1,000 tags inside one another"),
                   Core::tr("copy only the table"));
}

} // namespace

Page readHtml(const QString& text) {
    checkDepth(text);
    const QByteArray bytes = text.toUtf8();
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto free = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(free)> output(
        gumbo_parse_with_options(&options, bytes.data(), static_cast<std::size_t>(bytes.size())), free);
    return HtmlReader().read(*output->root);
}

QString textOfHtml(const QString& html) {
    return html.contains(u'<') || html.contains(u'&') ? HtmlReader::textOf(readHtml(html)).simplified()
                                                      : withInlineRolls(bracesDoubled(html.simplified()));
}

} // namespace outrider
