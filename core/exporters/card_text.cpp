#include "core/exporters/card_text.h"

#include "core/exporters/roster_text.h"
#include "core/support/problem.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

bool needsEscape(std::string_view text, std::size_t at, std::string_view always) {
    const char c = text[at];
    if (isLetter(c) || isDigit(c) || c == ' ')
        return false;
    const char before = at > 0 ? text[at - 1] : ' ';
    const char after = at + 1 < text.size() ? text[at + 1] : ' ';
    switch (c) {
    case '=':
    case '%':
        return before == c || after == c || (at == 0 && c == '='); // Obsidian's highlights and comments.
    case '-':
    case '+': return at == 0;
    case '.':
    case ')': return at > 0 && after == ' ' && text.find_first_not_of("0123456789") == at; // A numbered list.
    case ':': return before == ' ' && after != ' ';                                        // An emoji's name.
    default: return always.find(c) != std::string_view::npos;
    }
}

std::string escaped(std::string_view text, std::string_view always, bool breaksMentions) {
    text = trimmed(text);
    std::string out;
    out.reserve(text.size() + 8);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (needsEscape(text, at, always))
            out += '\\';
        out += text[at] == '\n' || text[at] == '\r' ? ' ' : text[at];
        // A backslash does not stop a ping. An invisible space does.
        if (breaksMentions && text[at] == '@')
            out += "\u200b";
    }
    return out;
}

using Escape = std::string (*)(std::string_view);

// Keeps the line breaks of a note.
std::string escapedLines(std::string_view text, Escape escape, std::string_view lineBreak) {
    if (text.find('\n') == std::string_view::npos)
        return escape(text);
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n'))
        if (!trimmed(line).empty())
            lines.push_back(escape(line));
    return joined(lines, lineBreak);
}

void writeFacts(std::string& out, const std::vector<Fact>& facts, std::string_view indent) {
    for (const Fact& fact : facts)
        out.append("\n")
            .append(indent)
            .append(fact.label)
            .append(fact.label.empty() ? "" : ": ")
            .append(fact.text);
}

void writeMarkedFacts(std::string& out, const std::vector<Fact>& facts, Escape escape,
                      std::string_view lineBreak) {
    for (const Fact& fact : facts) {
        out += fact.label.empty() ? "- " : "- **" + escape(fact.label) + ":** ";
        out.append(escapedLines(fact.text, escape, lineBreak)).append("\n");
    }
}

void writeMarkdownFacts(std::string& out, const std::vector<Fact>& facts) {
    writeMarkedFacts(out, facts, markdownText, "  \n  ");
    if (!facts.empty())
        out += '\n';
}

void writeMarkdownRoster(std::string& out, const std::vector<RosterLine>& roster) {
    out += "| " + Core::tr("Who").toStdString();
    for (const std::string& heading : RosterText::headings())
        out += " | " + heading;
    out += " | " + Core::tr("Hit points").toStdString() + " | " + Core::tr("Notes").toStdString() +
           " |\n|---|---|---|---|---|---|---|---|---|\n";
    for (const RosterLine& line : grouped(roster)) {
        const RosterText text(line);
        out.append("| ").append(markdownText(text.who));
        for (const std::string& figure : text.figures)
            out.append(" | ").append(markdownText(figure));
        out.append(" | ")
            .append(text.hitPoints)
            .append(" | ")
            .append(markdownText(text.details))
            .append(" |\n");
    }
    out += '\n';
}

} // namespace

std::string markdownText(std::string_view text) {
    return escaped(text, "\\`*_[]<>|#~&$^", false);
}

std::string discordText(std::string_view text) {
    return escaped(text, "\\`*_[<>|#~", true);
}

void writePlainFacts(std::string& out, const Card& card) {
    writeFacts(out, card.facts, "");
    for (const Section& section : card.sections) {
        out.append("\n").append(section.title);
        writeFacts(out, section.facts, "  ");
    }
}

void writePlainCard(std::string& out, const Card& card, const std::vector<Fact>& notes) {
    const std::size_t start = out.size();
    out += card.headline;
    if (!card.summary.empty())
        out.append("\n").append(card.summaryLine());
    if (!card.aloud.empty())
        out.append("\n“").append(card.aloud).append("”");
    writePlainFacts(out, card);
    if (!card.roster.empty())
        for (const RosterLine& line : grouped(card.roster))
            out.append("\n- ").append(RosterText(line).inOneLine());
    writeFacts(out, notes, "");
    if (card.headline.empty() && out.size() > start)
        out.erase(start, 1);
}

void writeMarkdownCard(std::string& out, const Card& card, const std::vector<Fact>& notes, int level) {
    if (!card.headline.empty())
        out.append(static_cast<std::size_t>(level), '#')
            .append(" ")
            .append(markdownText(card.headline))
            .append("\n\n");
    if (!card.summary.empty())
        out.append("*").append(markdownText(card.summaryLine())).append("*\n\n");
    if (!card.aloud.empty())
        out.append("> ").append(markdownText(card.aloud)).append("\n\n");
    writeMarkdownFacts(out, card.facts);
    for (const Section& section : card.sections) {
        out.append(static_cast<std::size_t>(level) + 1, '#')
            .append(" ")
            .append(markdownText(section.title))
            .append("\n\n");
        writeMarkdownFacts(out, section.facts);
    }
    if (!card.roster.empty())
        writeMarkdownRoster(out, card.roster);
    writeMarkdownFacts(out, notes);
}

void writeDiscordCard(std::string& out, const Card& card, const std::vector<Fact>& notes) {
    if (!card.headline.empty())
        out.append("**").append(discordText(card.headline)).append("**\n");
    if (!card.summary.empty())
        out.append("*").append(discordText(card.summaryLine())).append("*\n");
    if (!card.aloud.empty())
        out.append("> ").append(discordText(card.aloud)).append("\n");
    writeMarkedFacts(out, card.facts, discordText, "\n  ");
    for (const Section& section : card.sections) {
        out.append("__").append(discordText(section.title)).append("__\n");
        writeMarkedFacts(out, section.facts, discordText, "\n  ");
    }
    for (const RosterLine& line : grouped(card.roster))
        out.append("- ").append(discordText(RosterText(line).inOneLine())).append("\n");
    writeMarkedFacts(out, notes, discordText, "\n  ");
}

} // namespace outrider
