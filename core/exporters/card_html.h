// A card as HTML, in the part of it that both browsers and Qt's rich text draw. The window, the clipboard,
// the PDF and the HTML page all use it, each with a style sheet of its own.
#pragma once

#include "core/generators/card.h"

namespace outrider {

struct HtmlOptions {
    int level = 2;              // Of the headline's heading.
    bool hitPointBoxes = false; // To cross off on paper.
};

// Classes: summary, aloud, fact, note, label, roster, line, figure, detail, boxes.
void writeHtmlCard(std::string& out, const Card& card, const std::vector<Fact>& notes,
                   const HtmlOptions& options);

// Escaped, with its line breaks kept.
std::string htmlText(std::string_view text);

} // namespace outrider
