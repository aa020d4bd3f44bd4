// Markdown, through md4c.

#include "core/importers/cells.h"
#include "core/importers/page.h"
#include "core/support/text.h"

#include <md4c.h>

namespace outrider {

namespace {

// Marks that prepared() leaves for the reader. Neither can be in a text that has been cleaned for import.
constexpr char16_t overflow = 0x1f;
constexpr char16_t indent = 0x1e;

bool isUnderline(const QString& line) {
    return line.contains(u'|') &&
           PATTERN(R"(^[\s>]*+\|?(?:\s*+:?-++:?\s*+(?:\||$))++\s*$)").match(line).hasMatch();
}

qsizetype cellsIn(const QString& line) {
    return line.trimmed().remove(QStringLiteral("\\|")).remove(PATTERN(R"(^[\s>]*\||\|$)")).count(u'|') + 1;
}

// Where strict Markdown would lose or renumber what its author wrote.
QString prepared(QString text) {
    // A link to a note is its words, unless it is in code or is dice.
    text.replace(
        PATTERN(
            R"(`[^`\n]{0,500}`(*SKIP)(*F)|(?<!\\)\[\[(?!/|\d*d\d)(?:[^\[\]|\n]{0,200}\|)?([^\[\]\n]{1,200})\]\])"),
        QStringLiteral("\\1"));
    QStringList lines = text.remove(PATTERN(R"(\A---\n(?:[\w "'#-].*\n|\n){1,100}?---\n)")).split(u'\n');
    bool isFenced = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QString& line = lines[i];
        isFenced = isFenced != line.trimmed().startsWith(u"```");
        if (isFenced)
            continue;
        if (i == 0 || !isUnderline(line) || !lines[i - 1].contains(u'|')) {
            // A list's numbers are its ranges, so they stay as text.
            if (const auto item = PATTERN(R"(^(\s*)(?:\d+(?=[.)]\s)|(?=[-*+]\s+[^-*\s])))").match(line);
                item.hasMatch())
                line = (item.capturedLength(1) > 1 ? QString(indent) : QString()) +
                       item.captured().trimmed() + u'\\' + line.mid(item.capturedEnd());
            continue;
        }
        // A bar that was not escaped makes more cells than the header has, and those would be dropped.
        const qsizetype header = i - 1;
        const qsizetype columns = std::max(cellsIn(lines[header]), cellsIn(line));
        qsizetype widest = columns;
        for (; i + 1 < lines.size() && lines[i + 1].contains(u'|'); ++i) {
            if (!PATTERN(R"(^\s*[|>])").match(lines[i + 1]).hasMatch()) // "1. | Wolf" would start a list.
                lines[i + 1].prepend(u'|');
            widest = std::max(widest, cellsIn(lines[i + 1]));
        }
        widest = std::min(widest, columns + 20);
        const QString quote = PATTERN(R"(^\s*(>[\s>]*)?)").match(line).captured(1);
        const QString closed =
            lines[header].trimmed().endsWith(u'|') ? lines[header].trimmed() : QString(lines[header] + u'|');
        lines[header] = quote + u'\n' + closed + QStringLiteral(" |").repeated(columns - cellsIn(closed)) +
                        QString(QChar(overflow) + QStringLiteral("|")).repeated(widest - columns);
        line = quote + u'|' + QStringLiteral("---|").repeated(widest);
        lines[i] += u'\n';
    }
    return lines.join(u'\n');
}

// `dice: 2d4` and `dice: [[Note#^block]]` are Obsidian's.
QString codeText(const QString& code) {
    if (!code.startsWith(u"dice:"))
        return bracesDoubled(code);
    if (const auto link = PATTERN(R"(\[\[(?:[^\]^{}]*\^)?([^\]{}|]+)\]\])").match(code); link.hasMatch())
        return u'{' + link.captured(1) + u'}';
    return inlineDice(bracesDoubled(code.mid(5).section(u'|', 0, 0)));
}

class MarkdownReader {
public:
    Page read(const QString& text) && {
        const QByteArray bytes = prepared(text).toUtf8();
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS;
        parser.enter_block = [](MD_BLOCKTYPE type, void*, void* self) {
            return static_cast<MarkdownReader*>(self)->enter(type), 0;
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) {
            auto& reader = *static_cast<MarkdownReader*>(self);
            reader.outcome_ = attempt([&] { reader.leave(type); }); // Nothing may be thrown through C.
            return reader.outcome_ ? 0 : 1;
        };
        parser.enter_span = [](MD_SPANTYPE, void*, void*) { return 0; };
        parser.leave_span = [](MD_SPANTYPE, void*, void* self) {
            auto& reader = *static_cast<MarkdownReader*>(self);
            reader.text_ += codeText(std::exchange(reader.code_, {}));
            return 0;
        };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* part, MD_SIZE size, void* self) {
            return static_cast<MarkdownReader*>(self)->add(type, QString::fromUtf8(part, size)), 0;
        };
        md_parse(bytes.data(), static_cast<MD_SIZE>(bytes.size()), &parser, this);
        orRefuse(outcome_);
        return std::move(page_);
    }

private:
    void enter(MD_BLOCKTYPE type) {
        isRaw_ = type == MD_BLOCK_HTML || type == MD_BLOCK_CODE;
        isInCell_ = type == MD_BLOCK_TD || type == MD_BLOCK_TH;
        if (type == MD_BLOCK_TABLE)
            grid_ = {.hasHeader = true};
        else if (type == MD_BLOCK_TR)
            grid_.rows.emplace_back();
    }

    void add(MD_TEXTTYPE type, const QString& part) {
        if (isRaw_ || type == MD_TEXT_CODE)
            code_ += part;
        else if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR)
            text_ += u'\n';
        else if (type == MD_TEXT_ENTITY)
            text_ += textOfHtml(u'.' + part + u'.').mid(1).chopped(1);
        else if (type == MD_TEXT_HTML)
            text_ += !PATTERN(R"(^</?(br|p|li|div)\b)").match(part).hasMatch()
                         ? QString()
                         : QString(isInCell_ ? u'\n' : u' ');
        else
            text_ += bracesDoubled(part);
    }

    QString takeText() { return withInlineRolls(std::exchange(text_, {})); }

    void append(Page more) {
        std::ranges::move(more, std::back_inserter(page_));
        page_.emplace_back();
    }

    void leave(MD_BLOCKTYPE type) {
        isRaw_ = false;
        switch (type) {
        case MD_BLOCK_TH:
        case MD_BLOCK_TD: return addCell();
        case MD_BLOCK_TABLE:
            grid_.rows.front().removeAll(QString(overflow));
            return page_.push_back({.grid = std::move(grid_)});
        case MD_BLOCK_H: return page_.push_back({takeText().simplified(), Line::Sort::Heading});
        case MD_BLOCK_HTML: return append(readHtml(std::exchange(code_, {})));
        case MD_BLOCK_CODE: {
            const QString code = std::exchange(code_, {});
            auto foundry =
                code.contains(u"\"results\"") ? attempt([&] { return readFoundry(code); }) : failure({}, {});
            return append(foundry ? std::move(*foundry) : readPlainText(bracesDoubled(code)));
        }
        default:
            if (text_.isEmpty())
                return;
            for (const QString& line : takeText().split(u'\n'))
                page_.push_back({QString(line).remove(QChar(indent)),
                                 line.startsWith(indent) ? Line::Sort::Indented : Line::Sort::Text});
            page_.emplace_back();
        }
    }

    void addCell() {
        QStringList& row = grid_.rows.back();
        const QString cell = takeText();
        if (grid_.rows.size() == 1 || grid_.rows.front().value(row.size()) != QChar(overflow) ||
            row.isEmpty())
            row << cell;
        else if (!cell.isEmpty())
            row.back() += u'|' + cell;
    }

    Page page_;
    Grid grid_;
    QString text_;
    QString code_;
    bool isRaw_ = false;
    bool isInCell_ = false;
    Outcome<void> outcome_;
};

} // namespace

bool hasMarkdownTable(const QString& text) {
    return text.contains(u'|') && std::ranges::any_of(text.split(u'\n'), isUnderline);
}

Page readMarkdown(const QString& text) {
    return MarkdownReader().read(text);
}

} // namespace outrider
