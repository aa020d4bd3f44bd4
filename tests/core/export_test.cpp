#include "tests/core/campaign_fixture.h"

#include "core/exporters/log_writer.h"
#include "core/exporters/table_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outrider::testing {
namespace {

constexpr std::array allFormats = {Format::Markdown, Format::Html, Format::Csv, Format::Json,
                                   Format::Discord};

class Export : public Log {
protected:
    std::string exported(Format format, View view, const LogFilter& filter = {}) {
        std::string text;
        must(exportLog(*campaign_, filter, {format, view, "Title"},
                       [&](std::string_view part) { return text.append(part), true; }));
        return text;
    }
};

TEST_F(Export, AHauntedKeepReadsToThePlayersAsAnEmptyOne) {
    library_ = with("tables: {temperate/plain: [Wight]}");
    const auto keep = [&](const char* inhabitants) {
        return add(withDice({"classic/fortress", 2}, {{"type", "5"}, {"inhabitants", inhabitants}}));
    };
    const Entry empty = keep("10");
    const Entry haunted = keep("50");
    for (const Format format : allFormats) {
        EXPECT_EQ(exported(format, View::Player, {.ids = {haunted.id}}),
                  exported(format, View::Player, {.ids = {empty.id}}));
        EXPECT_THAT(exported(format, View::Player),
                    ::testing::AllOf(HasSubstr("keep"), Not(HasSubstr("wight"))));
        EXPECT_THAT(exported(format, View::Referee), HasSubstr("wight"));
    }
    remark(haunted, {.revealed = {"Inside"}});
    EXPECT_THAT(exported(Format::Markdown, View::Player), HasSubstr("wight"));
}

TEST_F(Export, EveryRefereesFormatHasEachCreaturesHitPoints) {
    const std::string hp = "band.roster.hp.";
    add(withDice({"encounter", 1, {{"monster", "gnoll"}}},
                 {{"number", "3"}, {hp + "1", "4"}, {hp + "2", "9"}, {hp + "3", "13"}}));
    for (const Format format : allFormats)
        EXPECT_THAT(exported(format, View::Referee), HasSubstr("4, 9, 13"));
}

TEST_F(Export, OnlyPlayedEntriesGoOutAndTheOldestIsFirst) {
    add({"101"});
    add({"202"}, Status::Prepared);
    add({"303"}, Status::Discarded);
    add({"404"});
    const QByteArrayList lines =
        QByteArray::fromStdString(exported(Format::Json, View::Referee)).trimmed().split('\n');
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(QJsonDocument::fromJson(lines[0])["values"]["total"], 101);
    EXPECT_EQ(QJsonDocument::fromJson(lines[1])["values"]["total"], 404);
}

TEST_F(Export, DiscordPartsAreNumberedAndSplitBetweenEntries) {
    for (char letter = 'a'; letter < 'k'; ++letter)
        remark(add({"d6"}), {.sharedNote = std::string(450, letter)});
    const QStringList parts = discordParts(qs(exported(Format::Discord, View::Player)));
    ASSERT_EQ(parts.size(), 3);
    for (int i = 0; i < parts.size(); ++i)
        EXPECT_TRUE(parts[i].size() <= 2000 && parts[i].startsWith(QString("-# Part %1\n").arg(i + 1)));
    for (char letter = 'a'; letter < 'k'; ++letter)
        EXPECT_EQ(parts.filter(QString(450, letter)).size(), 1);

    const Entry longest = remark(add({"d6"}), {.sharedNote = QString("🐺").repeated(2500).toStdString()});
    const QStringList pieces =
        discordParts(qs(exported(Format::Discord, View::Player, {.ids = {longest.id}})));
    EXPECT_EQ(pieces.join("").count("🐺"), 2500);
    EXPECT_TRUE(std::ranges::all_of(pieces, [](const QString& piece) { return piece.size() <= 2000; }));
}

TEST_F(Export, TextStaysTextInEveryFormat) {
    const std::string awkward = "Salt | <b>pepper</b> *x* %2 @everyone";
    library_ = with("tables:\n  t: [\"" + awkward + "\"]\n  f: [\"=1+1\"]");
    remark(add({"t"}), {.privateNote = awkward + "\n# no heading"});
    add({"f"});
    const auto twice = [&](Format format, const char* text) {
        return qs(exported(format, View::Referee)).count(text) >= 2;
    };
    EXPECT_TRUE(twice(Format::Markdown, R"(Salt \| \<b\>pepper\</b\> \*x\* %2 @everyone)"));
    EXPECT_TRUE(twice(Format::Html, "Salt | &lt;b&gt;pepper&lt;/b&gt; *x* %2 @everyone"));
    EXPECT_TRUE(twice(Format::Discord, "Salt \\| \\<b\\>pepper\\</b\\> \\*x\\* %2 @\u200beveryone"));
    EXPECT_TRUE(twice(Format::Csv, awkward.c_str()) && twice(Format::Json, awkward.c_str()));
    EXPECT_THAT(exported(Format::Csv, View::Referee), HasSubstr(",\"'=1+1\","));
    EXPECT_THAT(exported(Format::Markdown, View::Referee), HasSubstr("\\# no heading"));
}

// The marker goes into every text of the result but for what the recipe lists as seen.
TEST_F(Export, NoPlayersFormatHoldsASecret) {
    const std::string marker = "XSECRETX";
    const auto recipes = builtIn().recipes();
    for (Key seed = 0; seed < 6 * recipes.size(); ++seed) {
        Result result =
            must(generate(builtIn(), {recipes[seed % recipes.size()]->id, 987'654'321'000 + seed}));
        result.title = marker;
        result.card = {marker,
                       {marker},
                       marker,
                       {{marker, marker}},
                       {{marker, {{marker, marker}}}},
                       {{marker, 1, {marker, marker}, {1}}}};
        result.notices = {marker};
        for (Fact& fact : result.reveals)
            fact.text = marker;
        for (const QString& path : result.values.keys())
            if (std::ranges::count(result.shows, path.toStdString()) == 0)
                result.values[path] = qs(marker);
        Entry entry = campaign_->ticker().newEntry(result, builtIn(), Status::Played, {});
        entry.remarks = {.title = marker, .privateNote = marker, .sharedNote = "shared"};
        must(campaign_->store({{{{}, entry}}}));
    }
    for (const Format format : allFormats) {
        EXPECT_THAT(
            exported(format, View::Player),
            ::testing::AllOf(HasSubstr("shared"), Not(HasSubstr(marker)), Not(HasSubstr("987654321"))));
        EXPECT_THAT(exported(format, View::Referee), HasSubstr(marker));
    }
}

// The other half: the recipes themselves put no secret field into what is seen.
TEST(Secrets, NoRecipeLetsASecretFieldIntoWhatIsSeen) {
    const std::string marker = "XSECRETX";
    const std::set<std::string> open = {"banner", "badge", "travel",   "team",        "place", "doing",
                                        "look",   "site",  "trees",    "altar",       "size",  "type",
                                        "arms",   "found", "creature", "replacement", "sight"};
    int planted = 0;
    for (const Recipe* recipe : builtIn().recipes()) {
        for (Key seed = 0; seed < 12; ++seed) {
            const Result result = must(generate(builtIn(), {recipe->id, seed}));
            result.eachField([&](const std::string& path, const ResultField& field) {
                const auto names = split(path, '.');
                const bool isMet =
                    recipe->id == "encounter" || (field.name != "found" && field.name != "creature");
                const bool isPlaceName = recipe->id == "travel/settlement" && names[0] == "name";
                if (!std::holds_alternative<std::string>(field.value) || isPlaceName ||
                    (isMet &&
                     std::ranges::any_of(names, [&](auto name) { return open.contains(std::string(name)); })))
                    return;
                Request request = result.request;
                request.pins[path].picked = marker;
                if (const auto marked = generate(builtIn(), request);
                    marked && cardText(*marked).find(marker) != std::string::npos) {
                    ++planted;
                    EXPECT_THAT(lowered(cardText({.card = marked->seen})), Not(HasSubstr(lowered(marker))))
                        << recipe->id << " " << path;
                }
            });
        }
    }
    EXPECT_GT(planted, 500);
}

TEST_F(Export, AFailedOrCancelledExportLeavesTheEarlierFileWhole) {
    add({"3d6"});
    const QString path = writeFile(profile_.path("log.md"), "earlier");
    EXPECT_THAT(refusalOf(saveExport(path,
                                     [&](const Sink& sink) {
                                         return exportLog(*campaign_, {}, {}, sink,
                                                          [](qint64) { return false; });
                                     })),
                HasSubstr("cancelled"));
    EXPECT_EQ(contentsOf(path), "earlier");
    const auto write = [&](const Sink& sink) { return exportLog(*campaign_, {}, {}, sink); };
    EXPECT_THAT(refusalOf(saveExport(profile_.path("missing/log.md"), write)),
                HasSubstr("could not be saved"));
    EXPECT_THAT(refusalOf(saveExport(path_, write)), HasSubstr("left untouched"));
}

TEST(TableExport, ABellCurveStaysOne) {
    const auto library = only(tableOf("2d6", {"2 or less: Wyrm", "3-11: Goats | kids", "12: Giant"}));
    const auto as = [&](TableFormat format) {
        return must(exportTable(*library->table("t"), format, "note"));
    };
    EXPECT_EQ(as(TableFormat::Markdown), "## T\n\n| dice: 2d6 | T |\n|---|---|\n| 2 | Wyrm |\n| 3-11 | Goats "
                                         "\\| kids |\n| 12 | Giant |\n\n^t\n\n");
    EXPECT_THAT(as(TableFormat::Csv), HasSubstr("\"2d6\",\"T\"\r\n\"2\",\"Wyrm\"\r\n\"3–11\""));
    const QJsonDocument foundry =
        QJsonDocument::fromJson(QByteArray::fromStdString(as(TableFormat::Foundry)));
    EXPECT_EQ(foundry["formula"], "2d6");
    EXPECT_EQ(foundry["results"][1]["range"].toArray(), (QJsonArray{3, 11}));
}

TEST(TableExport, DiceRollerGetsNoNegativeRanges) {
    const auto library = only(tableOf("1d4-3", {"-2--1: Flee", "0-1: Wait"}));
    EXPECT_THAT(must(exportTable(*library->table("t"), TableFormat::Markdown, "")),
                HasSubstr("| dice: 1d4-3+2 | T |\n|---|---|\n| 0-1 | Flee |\n| 2-3 | Wait |"));
}

TEST(TableExport, TimesIsAStarAndSubTablesAreLinked) {
    const auto library =
        only("tables:\n  t: {rows: {01-99: \"{5d6x10} gp\", 00: \"{u}\"}}\n  u: [5d6×10 ants]");
    const QByteArrayList lines =
        QByteArray::fromStdString(must(exportTable(*library->table("t"), TableFormat::Foundry, "")))
            .trimmed()
            .split('\n');
    ASSERT_EQ(lines.size(), 2);
    const QJsonDocument first = QJsonDocument::fromJson(lines[0]);
    const QJsonDocument second = QJsonDocument::fromJson(lines[1]);
    EXPECT_EQ(first["results"][0]["description"], "[[5d6*10]] gp");
    EXPECT_EQ(second["results"][0]["description"], "[[5d6*10]] ants");
    EXPECT_EQ(first["results"][1]["documentUuid"], "RollTable." + second["_id"].toString());
    EXPECT_THAT(must(exportTable(*library->table("t"), TableFormat::Markdown, "Fen")),
                HasSubstr("| 100 | `dice: [[Fen^u]]` |"));
}

} // namespace
} // namespace outrider::testing
