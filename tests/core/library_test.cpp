#include "tests/core/support.h"

#include "core/library/last_good.h"
#include "core/library/yaml_image.h"
#include "core/support/english.h"

#include <QStringEncoder>

namespace outrider::testing {
namespace {

TEST(Table, AFaceOfAllZerosIsTheHighest) {
    for (const char* dice : {"d100", ""}) {
        const auto library = only(tableOf(dice, {"01-95: Deer", "96-99: Boar", "00: Roc"}));
        EXPECT_EQ(rowAt(*library, "100"), "Roc");
        EXPECT_EQ(rowAt(*library, "99"), "Boar");
    }
    const auto spanning = only(tableOf("d100", {"01-95: Deer", "96-00: Roc"}));
    EXPECT_EQ(rowAt(*spanning, "96"), "Roc");
    EXPECT_EQ(rowAt(*spanning, "100"), "Roc");
    EXPECT_EQ(rowAt(*only(tableOf("d10", {"1-9: Deer", "0: Roc"})), "10"), "Roc");
}

TEST(Table, ZeroIsZeroWhereTheTableStartsThere) {
    const auto library = only(tableOf("d100", {"00-49: Deer", "50-99: Roc"}));
    EXPECT_EQ(problemsOf(*library), "");
    EXPECT_EQ(rowAt(*library, "00"), "Deer");
}

TEST(Table, RangesCanBeNegative) {
    const auto library = only(tableOf("1d4-3", {"-2--1: Flee", "0: Wait", "1: Charge"}));
    EXPECT_THAT(
        (std::vector{rowAt(*library, "1"), rowAt(*library, "2"), rowAt(*library, "3"), rowAt(*library, "4")}),
        ElementsAre("Flee", "Flee", "Wait", "Charge"));
}

TEST(Table, RangesReadAsPeopleWriteThem) {
    const auto library = only(
        tableOf("d20", {"2 or less: A", "3,5,7: B", "4: C", "06: C", "08 – 010: D", "11—14: E", "15+: F"}));
    EXPECT_EQ(problemsOf(*library), "");
    const Odds odds = must(calculateOdds(*library, {"T"}, ""));
    for (const auto& [name, faces] :
         std::map<std::string, int>{{"A", 2}, {"B", 3}, {"C", 2}, {"D", 3}, {"E", 4}, {"F", 6}})
        EXPECT_NEAR(chanceOf(odds, name), faces / 20.0, 1e-12) << name;
}

TEST(Table, DiceLeftOutAreTakenFromTheRanges) {
    const auto dice = [](const std::vector<std::string>& rows) {
        return only(tableOf("", rows))->table("t")->dice.expression.text;
    };
    EXPECT_EQ(dice({"2: A", "3-12: B"}), "2d6");
    EXPECT_EQ(dice({"1-3: A", "4-7: B"}), "d7");
    EXPECT_EQ(dice({"11-36: A", "41-66: B"}), "d66");
    EXPECT_EQ(dice({"- {name: A, weight: 3}", "- B"}), "d4");
}

TEST(Table, AGapIsReportedAndARollNeverClampsIntoIt) {
    const auto library = only(tableOf("d6", {"1-2: Elk", "4-6: Bear"}));
    EXPECT_THAT(problemsOf(*library), HasSubstr("mine.yaml:5:7: table \"t\" leaves 3 uncovered"));
    EXPECT_THAT(rowAt(*library, "3"), HasSubstr("table \"t\" has no row for 3"));
    EXPECT_EQ(rowAt(*library, "4"), "Bear");
}

TEST(Table, AnOverlapIsReportedAndNeverGuessedAt) {
    const auto library = only(tableOf("d6", {"1-4: Elk", "3-6: Bear"}));
    EXPECT_THAT(problemsOf(*library), HasSubstr("lines 5 and 6 both cover 3-4"));
    EXPECT_THAT(rowAt(*library, "3"), HasSubstr("more than one row"));
    EXPECT_EQ(rowAt(*library, "2") + rowAt(*library, "5"), "ElkBear");
}

TEST(Table, EveryFaultIsListedWithItsFileAndLine) {
    const std::string problems = problemsOf(*only(tableOf("d8", {"1-3: {fen}", "4-6: Crows"})));
    EXPECT_THAT(problems, HasSubstr("mine.yaml:5:12: there is no table \"fen\""));
    EXPECT_THAT(problems, HasSubstr("mine.yaml:6:7: table \"t\" leaves 7-8 uncovered"));
}

TEST(Table, AnEndlessLoopIsShownButOneThatCanEndIsLegal) {
    const auto endless = only(R"(tables: {ruin: {rows: ["{lair}"]}, lair: {rows: ["{ruin}"]}})");
    EXPECT_THAT(problemsOf(*endless), HasSubstr("ruin → lair → ruin"));
    EXPECT_THAT(refusalOf(generate(*endless, {"lair"})), HasSubstr("without end"));
    const auto ending = only(R"(tables: {t: {rows: ["{t}", Elk, Bear]}})");
    EXPECT_EQ(problemsOf(*ending), "");
    EXPECT_NEAR(chanceOf(must(calculateOdds(*ending, {"t"}, "")), std::string("Elk")), 0.5, 1e-9);
}

TEST(Table, SiblingsAreNotDepth) {
    const auto library =
        only("tables:\n  x: [x]\n  t: [\"" + QString("{x}").repeated(180).toStdString() + "\"]");
    EXPECT_EQ(must(generate(*library, {"t"})).card.headline, std::string(180, 'x'));
}

TEST(Table, NestingStopsAtSixtyFourLevels) {
    std::string yaml = "tables:\n  t65: [end]\n";
    for (int level = 1; level < 65; ++level)
        yaml += "  t" + std::to_string(level) + ": [\"{t" + std::to_string(level + 1) + "}\"]\n";
    const auto library = only(yaml);
    EXPECT_EQ(must(generate(*library, {"t2"})).card.headline, "end");
    EXPECT_THAT(refusalOf(generate(*library, {"t1"})), HasSubstr("64 levels"));
}

TEST(Table, EachReferenceInARowIsRolled) {
    const auto library = only(
        R"(tables: {t: ["{beast} stalking {a prey} {{1}} {1d1 hoof|hooves}"], beast: [Lynx], prey: [elk]})");
    EXPECT_EQ(must(generate(*library, {"t"})).card.headline, "Lynx stalking an elk {1} 1 hoof");
}

TEST(Table, EveryStepOfAChainIsOpenToView) {
    const auto library =
        only("tables:\n  t: {rows: {1-6: \"{beasts}\"}}\n  beasts: {rows: {1-8: 2d4 wolves}}");
    const Result result = must(generate(*library, withDice({"t"}, {{"result.beasts.number", "7"}})));
    EXPECT_EQ(result.card.headline, "7 wolves");
    std::vector<std::string> dice;
    result.eachField([&](const std::string&, const ResultField& field) { dice.push_back(field.dice); });
    EXPECT_THAT(dice, ElementsAre("d6", "d8", "2d4"));
}

TEST(Table, ACountTakesTheSingularOrThePlural) {
    const auto one = [](const std::string& row) {
        return must(generate(*with(tableOf("", {"1: " + row})), {"t"})).card.headline;
    };
    EXPECT_EQ(one("1d1 wolves"), "1 wolf");
    EXPECT_EQ(one("2 Wolf"), "2 wolves");
    EXPECT_EQ(one("1d1 bog imps"), "1 bog imp");
    EXPECT_EQ(one("1d1 swarms of gnats"), "1 swarm of gnats");
    EXPECT_EQ(one("A quiet pool"), "A quiet pool");
    EXPECT_EQ(english::plural("fen-wife"), "fen-wives");
}

TEST(Library, WhatYamlWouldMisreadIsReported) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {tableOf("d2", {"1: Elk", "2: Bear", "2: Boar"}), "lines 6 and 7"},
        {tableOf("d2", {"1: Elk", "2: \"Bear"}), "never closed"},
        {tableOf("d1", {"1: {name: Oil, lamp, gp: 1,000}"}), "comma"},
        {tableOf("d1", {"1: {x} text"}), "put it in quotes"},
        {tableOf("d1", {"1: Room #3"}), "starts a comment"},
        {tableOf("d1", {"1: {name: Elk, nigth_only: true}"}), "night_only"},
        {tableOf("", {"- 1-3 Wolf", "- 4-6 Bear"}), "look like ranges"},
        {tableOf("3x", {"1: Elk"}), "mine.yaml:3:11"},
        {"tables:\n  t: &a [x]\n  u: *a\n", "alias"},
        {"tables:\n\tt: [x]\n", "tab"},
        {"tables: {t: [x]}\n---\ntables: {u: [y]}\n", "second YAML document"},
        {"format: 2\ntables: {t: [x]}", "newer"},
        {"tabels: {t: [x]}", "did you mean \"tables\""},
        {"recipes: {r: {fields: {a: {value: b}, b: 1}}}", "not an input or an earlier field"},
        {"recipes: {r: {inputs: {t: {choices: [day]}}, fields: {a: t == \"dya\"}}}", "never"},
        {"recipes: {r: {fields: {a: {text: x}, b: a + 1}}}", "needs a number"},
        {"recipes: {r: {fields: {a: {use: r}}}}", "without end"},
        {"bestiary: {imp: {hd: lots}}", "not hit dice"}};
    for (const auto& [yaml, words] : cases)
        EXPECT_THAT(problemsOf(*only(yaml)), HasSubstr(words)) << yaml;
}

TEST(Library, AFileReadsTheSameHoweverItIsSaved) {
    const Profile profile;
    const QString text = "# Hag’s\nTables:\n\n  T:\n    Rows:\n      1: Hag’s café, ½ mile\n";
    const QByteArray utf16 =
        QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text);
    for (const QByteArray& bytes :
         {text.toUtf8(), QByteArray("\xEF\xBB\xBF" + text.toUtf8().replace("\n", "\r\n")),
          text.toUtf8().replace('\n', '\r'), utf16}) {
        Sources sources;
        sources.add(writeFile(profile.path("t.yaml"), bytes));
        EXPECT_EQ(rowAt(*Library::load(sources), "1"), "Hag’s café, ½ mile");
    }
    Sources sources;
    sources.add(writeFile(profile.path("t.yaml"), "tables: {t: [caf\xE9]}"));
    EXPECT_THAT(problemsOf(*Library::load(sources)), HasSubstr("Windows-1252"));
}

TEST(Library, EachBuiltInTreeIsThatOfItsText) {
    for (const SourceFile& file : Sources::builtIn().files) {
        std::string compiled;
        std::string fresh;
        writeImage(compiled, file.parsed->root);
        writeImage(fresh, parseYaml(file.path, file.text)->root);
        EXPECT_TRUE(compiled == fresh) << file.path.toStdString();
    }
}

TEST(Library, ABrokenFileHidesNoOther) {
    Sources sources = Sources::builtIn();
    sources.addText("broken.yaml", "tables: [");
    sources.addText("good.yaml", "tables: {t: [Pool], half: {dice: d0, rows: [x]}}");
    const auto library = Library::load(sources);
    EXPECT_EQ(library->problems().size(), 2U);
    EXPECT_EQ(rowAt(*library, "1"), "Pool");
    EXPECT_TRUE(generate(*library, {"encounter"}));
    EXPECT_THAT(refusalOf(generate(*library, {"half"})), HasSubstr("good.yaml:1"));
}

Request monsterIn(const std::string& terrain) {
    return withDice({"encounter", 1, {{"terrain", terrain}}}, {{"kind", "20"}, {"habitation", "50"}});
}

TEST(Library, AReplacementIsUsedAndCanStillLeadToTheOriginal) {
    const auto library = with(
        "tables:\n  mine:\n    replaces: Temperate/Marsh\n    rows: [2d4 bog imps, \"{temperate/marsh}\"]");
    EXPECT_EQ(problemsOf(*library), "");
    const Result imps =
        must(generate(*library, withDice(monsterIn("marsh"), {{"found", "1"}, {"number", "5"}})));
    EXPECT_EQ(imps.card.headline, "5 bog imps");
    EXPECT_THAT(imps.card.roster.at(0).hitPoints, IsEmpty());
    EXPECT_GT(must(calculateOdds(*library, {"mine"}, "")).lines.size(), 25U);
}

TEST(Library, ATerrainTakesWhatItLacksFromItsLike) {
    const auto library = with(R"(
tables: {fen: [2 crocodiles]}
terrains:
  black-fen: {title: The Black Fen, like: marsh, table: fen, lost: 8}
  grey-fen: {like: marsh}
recipes: {r: {inputs: {terrain: {type: terrain}}, fields: {lost: terrain.lost, cover: terrain.cover}}})");
    EXPECT_EQ(problemsOf(*library), "");
    const Result figures = must(generate(*library, {"r", 1, {{"terrain", "The Black Fen"}}}));
    EXPECT_EQ(numberAt(figures, "lost"), 8);
    EXPECT_EQ(numberAt(figures, "cover"), 2);
    EXPECT_EQ(must(generate(*library, monsterIn("black-fen"))).card.headline, "2 crocodiles");
    EXPECT_EQ(must(generate(*library, monsterIn("grey-fen"))).field("found")->table, "temperate/marsh");
}

TEST(Library, ABestiaryLineNeedsOnlyWhatItChanges) {
    const auto library = with("bestiary: {wolf: {ac: 3}, gribble: {hd: 1}}");
    const auto met = [&](const char* name) {
        return must(generate(*library, {"encounter", 1, {{"monster", name}}})).card.roster.at(0);
    };
    EXPECT_EQ(met("wolf").stats.armourClass, 3);
    EXPECT_EQ(met("wolf").stats.hitDice, "2+1");
    EXPECT_EQ(met("gribble").hitPoints.size(), 1U);
}

TEST(Library, PlayGoesOnWithATablesLastGoodVersion) {
    const Profile profile;
    const auto play = [](const char* yaml, const char* what) {
        writeFile(Profile::personal("mine.yaml"), yaml);
        return generate(*loadForPlay(Sources::standard()), {what});
    };
    EXPECT_THAT(must(play("tables:\n  t: [Pool]\n", "t")).notices, IsEmpty());
    const char* halfDone = "tables:\n  t: [\"{fen}\"]\n  u: [Cairn]\n  v: [\"{fen}\"]\n";
    EXPECT_EQ(must(play(halfDone, "t")).card.headline, "Pool");
    EXPECT_THAT(must(play(halfDone, "t")).notices, ElementsAre(HasSubstr("last good version")));
    EXPECT_THAT(must(play(halfDone, "u")).notices, IsEmpty());
    EXPECT_THAT(refusalOf(play(halfDone, "v")), HasSubstr("mine.yaml:4:7: there is no table \"fen\""));
    EXPECT_EQ(must(play("tables: [", "t")).card.headline + must(play("tables: [", "u")).card.headline,
              "PoolCairn");
    EXPECT_EQ(must(play("tables:\n  t: [Well]\n", "t")).card.headline, "Well");
}

TEST(Library, EveryExampleInTheManualLoads) {
    int examples = 0;
    for (const QFileInfo& page : QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"})) {
        const QStringList parts = QString::fromUtf8(contentsOf(page.filePath())).split("```yaml\n");
        for (const QString& part : parts.mid(1)) {
            EXPECT_EQ(problemsOf(*with(part.section("```", 0, 0).toStdString())), "")
                << page.fileName().toStdString();
            ++examples;
        }
    }
    EXPECT_GT(examples, 5);
}

} // namespace
} // namespace outrider::testing
