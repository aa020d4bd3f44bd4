#include "core/exporters/odds_text.h"

#include "core/support/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <charconv>

namespace outrider {
namespace {

void appendDouble(std::string& out, double number) {
    std::array<char, 32> buffer{};
    out.append(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
}

} // namespace

// The outcomes are written directly, since a caravan's value alone has 180,000 of them.
std::string oddsJson(const Odds& odds) {
    QJsonObject head{{QStringLiteral("exists"), odds.exists}, {QStringLiteral("estimate"), odds.samples > 0}};
    if (odds.samples > 0)
        head.insert(u"samples", static_cast<qint64>(odds.samples));
    if (odds.least && odds.most && odds.mean) {
        head.insert(u"min", static_cast<qint64>(*odds.least));
        head.insert(u"max", static_cast<qint64>(*odds.most));
        head.insert(u"mean", *odds.mean);
    }
    std::string out =
        QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1).toStdString() + R"(,"outcomes":[)";
    for (const Odds::Line& line : odds.lines) {
        out += &line == odds.lines.data() ? R"({"value":)" : R"(,{"value":)";
        if (const auto* number = std::get_if<Number>(&line.value))
            out += std::to_string(*number);
        else
            out += QJsonDocument(QJsonArray{toJson(line.value)})
                       .toJson(QJsonDocument::Compact)
                       .mid(1)
                       .chopped(1)
                       .toStdString();
        out += R"(,"p":)";
        appendDouble(out, line.p);
        out += '}';
    }
    return out + "]}\n";
}

QString oddsHeading(const Odds& odds) {
    QStringList heading;
    if (odds.samples > 0)
        heading << Core::tr("An estimate, from %1 samples.").arg(qs(numberText(odds.samples)));
    if (odds.exists < 1 - 1e-12)
        heading << Core::tr("It applies %1 of the time.").arg(qs(percentText(odds.exists)));
    if (odds.least && odds.most && odds.mean)
        heading << Core::tr("From %1 to %2, with a mean of %3.")
                       .arg(qs(numberText(*odds.least)), qs(numberText(*odds.most)),
                            QLocale(QLocale::English).toString(*odds.mean, 'f', 2));
    return heading.join(u' ');
}

std::string oddsText(const Odds& odds) {
    constexpr double longestBar = 40;
    constexpr qsizetype widestName = 60;
    const QString heading = oddsHeading(odds);
    std::string out = heading.isEmpty() ? "" : heading.toStdString() + "\n";

    const auto lines = inBands(odds, 120);
    double likeliest = 0;
    qsizetype width = 0;
    for (const Odds::Line& line : lines) {
        likeliest = std::max(likeliest, line.p);
        width = std::clamp(qs(scalarText(line.value)).size(), width, widestName);
    }
    for (const Odds::Line& line : lines) {
        const QString name = qs(scalarText(line.value));
        const QString row = (odds.mean ? name.rightJustified(width) : name.leftJustified(width)) +
                            qs(percentText(line.p)).rightJustified(10) + u' ' +
                            QString(qRound(line.p / likeliest * longestBar), u'#');
        out += row.chopped(row.endsWith(u' ') ? 1 : 0).toStdString() + "\n";
    }
    return out;
}

} // namespace outrider
