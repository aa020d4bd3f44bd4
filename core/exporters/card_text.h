// A card as plain text, and as Markdown. In Markdown, everything that came from a table or a note is escaped.
#pragma once

#include "core/generators/card.h"

namespace outrider {

// With no final newline. A card that is only a headline is that one line.
void writePlainCard(std::string& out, const Card& card, const std::vector<Fact>& notes);

// The facts and sections alone, a line each.
void writePlainFacts(std::string& out, const Card& card);

// `level` is that of the headline's heading.
void writeMarkdownCard(std::string& out, const Card& card, const std::vector<Fact>& notes, int level);

// Discord has no tables, and turns @names into pings.
void writeDiscordCard(std::string& out, const Card& card, const std::vector<Fact>& notes);

// Text that reads the same in CommonMark, on GitHub and in Obsidian. Line breaks become spaces.
std::string markdownText(std::string_view text);
std::string discordText(std::string_view text);

} // namespace outrider
