#include "core/exporters/card_html.h"

#include "core/exporters/roster_text.h"
#include "core/support/problem.h"
#include "core/support/text.h"

namespace outrider {
namespace {

std::string htmlOf(const QString& text) {
    return htmlText(text.toStdString());
}

void element(std::string& out, std::string_view tag, std::string_view style, std::string_view text) {
    if (text.empty())
        return;
    out.append("<").append(tag);
    if (!style.empty())
        out.append(" class=\"").append(style).append("\"");
    out.append(">").append(htmlText(text)).append("</").append(tag).append(">\n");
}

void writeFacts(std::string& out, const std::vector<Fact>& facts, std::string_view style) {
    for (const Fact& fact : facts) {
        out.append("<p class=\"").append(style).append("\">");
        if (!fact.label.empty())
            out.append("<b class=\"label\">").append(htmlText(fact.label)).append(":</b> ");
        out.append(htmlText(fact.text)).append("</p>\n");
    }
}

// A box a point, in fives. Past a few dozen, boxes are no help, and a blank to write in is.
std::string boxesFor(Number hitPoints) {
    constexpr Number mostBoxes = 50;
    if (hitPoints > mostBoxes)
        return "______";
    std::string boxes;
    for (Number point = 1; point <= hitPoints; ++point)
        boxes += point % 5 == 0 && point < hitPoints ? "□&nbsp;" : "□";
    return boxes;
}

std::string hitPointsOf(const RosterLine& line, const RosterText& text, const HtmlOptions& options) {
    if (line.hitPoints.empty())
        return {};
    std::string html = "<b>" + htmlOf(Core::tr("hp", "hit points")) + "</b> ";
    if (!options.hitPointBoxes)
        return html + text.hitPoints + ".";
    for (const Number each : line.hitPoints)
        html +=
            "<span class=\"boxes\">" + std::to_string(each) + "&nbsp;" + boxesFor(each) + "</span>&nbsp; ";
    return html;
}

void writeRoster(std::string& out, const std::vector<RosterLine>& roster, const HtmlOptions& options) {
    out += "<table class=\"roster\" width=\"100%\" cellspacing=\"0\">\n<thead><tr><th align=\"left\" "
           "width=\"28%\">" +
           htmlOf(Core::tr("Who")) + "</th>";
    // Without widths, Qt shares a long line of hit points out evenly over the columns.
    constexpr std::array<int, RosterText::figureCount> widths = {6, 9, 15, 26, 7, 9};
    const auto headings = RosterText::headings();
    for (std::size_t i = 0; i < headings.size(); ++i)
        out += R"(<th align="left" width=")" + std::to_string(widths[i]) + "%\">" + htmlText(headings[i]) +
               "</th>";
    out += "</tr></thead>\n";
    for (const RosterLine& line : roster) {
        const RosterText text(line);
        out.append(R"(<tr><td class="line"><b>)").append(htmlText(text.who)).append("</b></td>");
        // Short figures such as "5 [14]" stay on one line.
        for (const std::string& figure : text.figures)
            out.append(figure.size() <= 8 ? R"(<td class="line figure">)" : R"(<td class="line">)")
                .append(htmlText(figure))
                .append("</td>");
        out.append("</tr>\n<tr><td class=\"detail\" colspan=\"7\">").append(hitPointsOf(line, text, options));
        out.append(" ").append(htmlText(text.details)).append("</td></tr>\n");
    }
    out += "</table>\n";
}

} // namespace

std::string htmlText(std::string_view text) {
    if (text.find_first_of("<>&\"\n") == std::string_view::npos)
        return std::string(text);
    return qs(text).toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")).toStdString();
}

void writeHtmlCard(std::string& out, const Card& card, const std::vector<Fact>& notes,
                   const HtmlOptions& options) {
    element(out, "h" + std::to_string(options.level), "", card.headline);
    element(out, "p", "summary", card.summaryLine());
    element(out, "p", "aloud", card.aloud.empty() ? "" : "“" + card.aloud + "”");
    writeFacts(out, card.facts, "fact");
    for (const Section& section : card.sections) {
        element(out, "h" + std::to_string(options.level + 1), "", section.title);
        writeFacts(out, section.facts, "fact");
    }
    if (!card.roster.empty())
        writeRoster(out, grouped(card.roster), options);
    writeFacts(out, notes, "note");
}

} // namespace outrider
