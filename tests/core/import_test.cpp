#include "core/exporters/table_writer.h"
#include "core/importers/import.h"
#include "core/library/yaml_text.h"
#include "core/support/files.h"
#include "tests/core/support.h"
#include "tests/profile.h"

namespace outrider::testing {

namespace {

Import imported(const QString& text, const QString& name = {}) {
    return must(readImport(text, name, builtIn()));
}

// Each table as "id dice: range text / range text".
std::string read(const QString& text, const QString& name = {}) {
    std::vector<std::string> tables;
    for (const PreparedTable& table : prepare(imported(text, name), builtIn()).tables) {
        std::vector<std::string> rows;
        for (const auto& row : table.rows)
            for (const Range& range : row.ranges)
                rows.push_back(range.text() + " " + row.text.toStdString());
        if (!table.id.empty())
            tables.push_back(table.id + " " + table.dice.toStdString() + ": " + joined(rows, " / "));
    }
    return joined(tables, "\n");
}

std::string rowsIn(const QString& text, const QString& name = {}) {
    const std::string all = read(text, name);
    return all.substr(all.find(' ') + 1);
}

std::string warnings(const QString& text, const QString& name = {}) {
    QStringList all;
    for (const PreparedTable& table : prepare(imported(text, name), builtIn()).tables) {
        for (const Problem& problem : table.problems)
            all << problem.cause;
        all << table.strangers;
    }
    return all.join('\n').toStdString();
}

TEST(Import, ZerosAreTheTopFaceAndSignsAreKept) {
    EXPECT_EQ(rowsIn("01-95 Deer\n96-99 Boar\n00 Roc"), "d100: 1-95 Deer / 96-99 Boar / 100 Roc");
    EXPECT_EQ(rowsIn("01-95 Deer\n96-00 Roc"), "d100: 1-95 Deer / 96-100 Roc");
    EXPECT_EQ(rowsIn("d10 Beast\n1-9 Deer\n0 Roc"), "d10: 1-9 Deer / 10 Roc");
    EXPECT_EQ(rowsIn("1d4-3 Mood\n-2--1 Flee\n0 Wait\n1 Charge"), "d4-3: -2--1 Flee / 0 Wait / 1 Charge");
    EXPECT_EQ(rowsIn("2d6,Mood\n2 or less,Flee\n3-11,Wait\n12+,Charge"),
              "2d6: 2 or less Flee / 3-11 Wait / 12+ Charge");
}

TEST(Import, AColumnTypedIntoOneCellBecomesRows) {
    const std::string rows = "d6: 1-3 Wolf / 4-5 Bear / 6 Elk";
    EXPECT_EQ(rowsIn("<table><tr><th>d6<th>Beast<tr><td>1-3<br>4-5<br>6<br><td><p>Wolf<p>Bear<p>Elk</table>"),
              rows);
    EXPECT_EQ(rowsIn("<table><tr><td><b>d6</b><br>1-3<br>4-5<br>6<td>Beast<br>Wolf<br>Bear<br>Elk</table>"),
              rows);
    EXPECT_EQ(rowsIn("|d6|Beast|\n|-|-|\n|1-3<br>4-5<br>6|Wolf<br>Bear<br/>Elk|"), rows);
    EXPECT_EQ(rowsIn("d6,Beast\n\"1-3\n4-5\",\"Wolf\nBear\"\n6,Elk", "a.csv"), rows);
    EXPECT_EQ(rowsIn("|d6|Beast|\n|-|-|\n|1-<br>3|Wolf<br>pack|\n|4-6|Elk|"), "d6: 1-3 Wolf pack / 4-6 Elk");
}

TEST(Import, AnOutlineGivesATableForEachBullet) {
    const std::string tables = "woods d6: 1-3 Wolf / 4-6 Elk\nfen d2: 1 Toad / 2 Leech";
    EXPECT_EQ(read("- Woods\n  - 1-3 Wolf\n  - 4-6 Elk\n- Fen (d2)\n  1. Toad\n  2. Leech", "a.md"), tables);
    EXPECT_EQ(
        read("<ul><li>Woods<ul><li>1-3 Wolf<li>4-6 Elk</ul><li>Fen (d2)<ol><li>Toad<li>Leech</ol></ul>"),
        tables);
    EXPECT_EQ(rowsIn("- A den\n  - 1-3 Wolf\n  - 4-6 Bear\n- A well", "a.md"),
              "d2: 1 A den; 1-3 Wolf; 4-6 Bear / 2 A well");
}

TEST(Import, TextFromAWebPageOrAPdfIsPutBackTogether) {
    EXPECT_EQ(rowsIn("01–60\n\nReeds\n\n61–00\n\nLeeches"), "d100: 1-60 Reeds / 61-100 Leeches");
    EXPECT_EQ(read("d4 Sight\n1-3 A cairn about\n20 feet high\n4 A well"),
              "sight d4: 1-3 A cairn about 20 feet high / 4 A well");
    EXPECT_EQ(rowsIn("d4 Sight\n1-3 A cairn\n4 A well about\n20 feet deep\n\nSee page 9."),
              "d4: 1-3 A cairn / 4 A well about 20 feet deep");
    EXPECT_EQ(rowsIn("d6 Sight\n1-2 Oak\n3-4 Ash\n112\nd6 Sight\n5-6 Elm"),
              "d6: 1-2 Oak / 3-4 Ash / 5-6 Elm");
    EXPECT_EQ(rowsIn("1 Oak 3 Yew\n2 Ash 4 Elm"), "d4: 1 Oak / 2 Ash / 3 Yew / 4 Elm");
    EXPECT_EQ(rowsIn("1 - 2d4 wolves\n2 - 3 bears at play\n3 - A hawk").substr(0, 16), "d3: 1 2d4 wolves");
    EXPECT_EQ(read("Trees\n1) Oak\n2) Ash\n\nd2 Birds:\nRook\nJay"),
              "trees d2: 1 Oak / 2 Ash\nbirds d2: 1 Rook / 2 Jay");
    EXPECT_EQ(rowsIn("a comb, broken\n2 gold teeth\n1d6 coins\nstring"),
              "d4: 1 a comb, broken / 2 2 gold teeth / 3 1d6 coins / 4 string");
    EXPECT_THAT(imported("Roll when the party rests.\n\n1 Rain\n2 Sun").leftOut,
                ElementsAre("Roll when the party rests."));
}

TEST(Import, ATableMayComeOnOneLineOrAColumnAtATime) {
    EXPECT_EQ(read("Sounds (d4): 1. Frogs, 2. two owls, 3. Reeds; 4. Silence"),
              "sounds d4: 1 Frogs / 2 two owls / 3 Reeds / 4 Silence");
    EXPECT_EQ(rowsIn("d8 Weather 1-3 Clear for 4 hours 4-7 Rain 8 Storm"),
              "d8: 1-3 Clear for 4 hours / 4-7 Rain / 8 Storm");
    EXPECT_EQ(rowsIn("1 Imps: 1. red 2. blue 3. green\n2 Elk"),
              "d2: 1 Imps: 1. red 2. blue 3. green / 2 Elk");
    EXPECT_EQ(rowsIn("1-2\n3-5\n6\nWolf\nBear\nElk"), "d6: 1-2 Wolf / 3-5 Bear / 6 Elk");
    EXPECT_EQ(read("d4\n1\n2\n3-4\n\nForest\nWolf\nBear\nElk\n\nMarsh\nEel\nToad\nNewt"),
              "forest d4: 1 Wolf / 2 Bear / 3-4 Elk\nmarsh d4: 1 Eel / 2 Toad / 3-4 Newt");
    // A line has wrapped, so the results cannot be matched to their ranges.
    EXPECT_FALSE(readImport("1-2\n3-5\n6\nWolf\nA bear and\nHer cubs\nElk", {}, builtIn()));
}

TEST(Import, DiceThatAreReadAsDigitsKeepEvenOdds) {
    const std::string expected = "d2*10+d3: 11 A / 12 B / 13 C / 21 D / 22 E / 23 F";
    EXPECT_EQ(rowsIn("d23,Sign\n11,A\n12,B\n13,C\n21,D\n22,E\n23,F"), expected);
    EXPECT_EQ(rowsIn("1-1 A\n1-2 B\n1-3 C\n2-1 D\n2-2 E\n2-3 F"), expected);
    EXPECT_EQ(rowsIn("Roll;Sign\n1.1;A\n1.2;B\n1.3;C\n2.1;D\n2.2;E\n2.3;F"), expected);
    EXPECT_EQ(rowsIn("d2,d3,Sign\n1,1,A\n,2,B\n,3,C\n2,1,D\n,2,E\n,3,F"), expected);
    EXPECT_EQ(rowsIn("d3,d12,Sign\n1-2,1-9,A\n1-2,10-12,B\n3,1,C\n3,2-12,D"),
              "d3*100+d12: 101-109 A / 201-209 A / 110-112 B / 210-212 B / 301 C / 302-312 D");
    EXPECT_THAT(read("Level,d2,Sign\n1,1,A\n1,2,B\n2,1,C\n2,2,D"), Not(HasSubstr("*10")));
}

TEST(Import, AMatrixMayHaveTwoRowsOfHeadingsOrTicks) {
    const std::string expected = "forest d2: 1 Wolf / 2 Elk\nmarsh d2: 1 Eel / 2 Toad";
    EXPECT_EQ(read("d2,Terrain,\n,Forest,Marsh\n1,Wolf,Eel\n2,Elk,Toad"), expected);
    EXPECT_EQ(read("<table><tr><th rowspan=2>d2<th colspan=2>Terrain<tr><th>Forest<th>Marsh"
                   "<tr><td>1<td>Wolf<td>Eel<tr><td>2<td>Elk<td>Toad</table>"),
              expected);
    EXPECT_EQ(read("Beast,Forest,Marsh\nWolf,x,\nEel,,✓\nElk,X,-\nToad,no,yes", "a.csv"), expected);
    EXPECT_THAT(read("d2,Day,,Night,\n,Forest,Marsh,Forest,Marsh\n1,Elk,Eel,Owl,Wisp\n2,Fox,Toad,Bat,Hag"),
                HasSubstr("night-marsh d2: 1 Wisp / 2 Hag"));
}

TEST(Import, AColumnOfFiguresOrGradesIsNoResultOfItsOwn) {
    EXPECT_EQ(rowsIn("d6,Copper,Silver,Gold\n1-3,5d6,-,-\n4-5,-,4d6,1d4\n6,-,-,3d6"),
              "d6: 1-3 Copper: 5d6 / 4-5 Silver: 4d6; Gold: 1d4 / 6 Gold: 3d6");
    EXPECT_EQ(rowsIn("d2,Sight,Danger\n1,Smoke,Low\n2,Flames,Very high"),
              "d2: 1 Smoke (Danger: Low) / 2 Flames (Danger: Very high)");
}

TEST(Import, NoRowIsTakenForATitleAndNoProse) {
    EXPECT_EQ(rowsIn("You find d8 coins\nA rat runs by\nA door slams"),
              "d3: 1 You find d8 coins / 2 A rat runs by / 3 A door slams");
    EXPECT_THAT(rowsIn("Well,A shaft drops into the dark.\nMill,Its wheel turns by itself.", "a.csv"),
                ::testing::StartsWith("d2: 1 Well"));
    EXPECT_EQ(
        read("## Moods\n\nNot all foes fight. On meeting one, roll 2d6:\n\n2-6 Cross\n7-12 Calm", "a.md"),
        "moods 2d6: 2-6 Cross / 7-12 Calm");
    EXPECT_THAT(rowsIn("d4 Sight\n1 Old\nOak\n2 Old\nAsh\n3 Old\nElm\n4 Old\nYew"),
                ::testing::EndsWith("4 Old Yew"));
}

TEST(Import, AMatrixMayHaveALoneDoubleZeroOrStartAtZero) {
    EXPECT_EQ(read("Beast,Forest,Hills\nWolf,01-99,01-40\nRoc,00,41-00"),
              "forest d100: 1-99 Wolf / 100 Roc\nhills d100: 1-40 Wolf / 41-100 Roc");
    EXPECT_THAT(read("Beast,Forest,Hills\nWolf,0-4,0-2\nRoc,5-9,3-9"), HasSubstr("0-4 Wolf / 5-9 Roc"));
}

TEST(Import, ATextBelowItsRangeIsThatRows) {
    EXPECT_EQ(rowsIn("d3,Result\n1,\n,Wolf\n2,Bear\n3,Roc"), "d3: 1 Wolf / 2 Bear / 3 Roc");
}

TEST(Import, RangesOpenAtBothEndsKeepTheDiceThatAreNamed) {
    EXPECT_EQ(rowsIn("2d6 Mood\n<4 Attack\n4-9 Wait\n>9 Help"),
              "2d6: 3 or less Attack / 4-9 Wait / 10+ Help");
}

TEST(Import, EachLayoutOfAMatrixGivesATableAColumn) {
    const std::string both = "forest d100: 1-70 Wolf / 71-100 Toad\nmarsh d100: 1-100 Toad";
    EXPECT_EQ(read("Beast,Forest,Marsh\nWolf,01-70,—\nToad,71-00,01-00"), both);
    EXPECT_EQ(read("Beast Forest Marsh\nWolf 01-70 —\nToad 71-00 01-00"), both);
    EXPECT_EQ(read("Region;Beast;Weight\nForest;Wolf;70\nForest;Toad;30\nMarsh;Toad;100", "a.csv"), both);
    EXPECT_EQ(read("Terrain,Roll,Beast\nForest,1-70,Wolf\n,71-100,Toad\nMarsh,1-100,Toad", "a.csv"), both);
    const QString across = "d3 Woods Swamp Clear\n1 Wolf Giant toad Elk\n2 Bear Eel Elk\n3 Elk — Lion";
    EXPECT_EQ(read(across), "woods d3: 1 Wolf / 2 Bear / 3 Elk\nswamp d2: 1 Giant toad / 2 Eel\nclear d3: 1 "
                            "Elk / 2 Elk / 3 Lion");
    const Import import = imported(across);
    EXPECT_THAT(import.tables[0].terrains, ElementsAre("forest"));
    EXPECT_THAT(import.tables[1].terrains, ElementsAre("marsh"));
}

TEST(Import, ABooksMatrixSurvivesPageBreaksFootnotesBlankCellsAndSubRows) {
    const std::string tables = "forest d100: 1-30 Bear / 31-100 Wolf\nmarsh d100: 1-10 Toad / 11-100 Wolf";
    for (const char* text : {"Beast Forest Marsh\nBear 01-30* —\nToad — 01-10\n\n184\nAPPENDIX C\n\nBeast "
                             "Forest Marsh\nWolf 31-00 11-00",
                             "Beast Forest Marsh\nBear 01 – 30 –\nToad – 01 – 10\nWolf 31 – 100 11 – 100",
                             "Beast Forest Marsh\nBear 01-30\nToad 01-10\nWolf 31-00 11-00",
                             "Beast\nForest\nMarsh\nBear\n01-30\n—\nToad\n—\n01-10\nWolf\n31-00\n11-00"})
        EXPECT_EQ(read(text), tables) << text;
    EXPECT_EQ(read("Beast Forest Marsh\nFolk 01-50 01-10\nDwarf 01-40 —\nElf 41-00 01-00\nWolf 51-00 11-00"),
              "forest d100: 1-50 {folk-forest} / 51-100 Wolf\nmarsh d100: 1-10 {folk-marsh} / 11-100 Wolf\n"
              "folk-forest d100: 1-40 Dwarf / 41-100 Elf\nfolk-marsh d100: 1-100 Elf");
}

TEST(Import, WeightsAreFoundWhereverTheyAreWritten) {
    for (const char* text :
         {"#,Beast,Chance\n1,Wolf,60%\n2,Bear,40%", "Beast,Weight\nWolf,60\nBear,40\nTotal,100",
          "60% Wolf\n40% Bear", "Wolf (60%)\nBear (40%)", "Up to,Beast\n60,Wolf\n100,Bear"})
        EXPECT_EQ(rowsIn(text, "a.csv"), "d100: 1-60 Wolf / 61-100 Bear") << text;
    EXPECT_EQ(rowsIn(R"({"formula":"1d66","results":[{"text":"A","range":[1,66]}]})"), "1-66: 1-66 A");
    EXPECT_THAT(warnings("2 Wolf\n3 Bear\n4 Ogre\n5 Orc"), HasSubstr("rows may be missing"));
}

TEST(Import, AGridIsTheSameHoweverItIsSaved) {
    for (const char* text :
         {"d6,Beast\n1-4,Wolf\n5-6,Bear", "sep=;\r\nd6;Beast\r\n1-4;Wolf\r\n5-6;Bear\r\n;\r\n",
          "My beasts,\n\nD6,BEAST\n\n1 – 4,Wolf\n,\n5->6,Bear", "Beast\tDie\nWolf\t01-04.\nBear\t05-06.",
          "Min,Max,Beast\n1,4,Wolf\n5,6,Bear", "Beast,Weight\nWolf,4\nBear,2",
          ",,\n,W6,Tier\n,'1-4,Wolf\n,\"=\"\"5-6\"\"\",Bear"})
        EXPECT_EQ(rowsIn(text, "a.csv"), "d6: 1-4 Wolf / 5-6 Bear") << text;
    for (const char* text :
         {"Text.\n| | |\n|-|-|\n|**d6**|Beast|\n|**1-4**|[Wolf](w.md)|\n|5—6|<i>Bear</i>|\n^beasts",
          "<table><tr><th>1d6<th>Beast<tr><td>1&ndash;4<td><a>Wolf</a><tr><td>5&nbsp;-&nbsp;6<td><p>Bear</"
          "table>"})
        EXPECT_EQ(rowsIn(text), "d6: 1-4 Wolf / 5-6 Bear") << text;
    EXPECT_EQ(rowsIn("Roll,1,2-3,4\nBeast,Elk,Wolf,Bear", "a.csv"), "d4: 1 Elk / 2-3 Wolf / 4 Bear");
}

TEST(Import, OddsAreNeverChangedSilently) {
    EXPECT_THAT(warnings("d100 Marsh\n01-46 Toad\n48-00 Eel"), HasSubstr("47 is uncovered on d100"));
    EXPECT_THAT(warnings("1-3 Toad\n3-6 Eel"), HasSubstr("two rows cover 3"));
    EXPECT_THAT(warnings("2-6 Toad\n7-12 Eel"), HasSubstr("read as 2d6"));
    EXPECT_THAT(warnings("d6,Beast\n03-Jan,Toad\n4,Eel\n5,Pike\n6,Carp", "a.csv"),
                HasSubstr("has become the date 03-Jan"));
    EXPECT_THAT(warnings("Beast,Chance\nToad,.2\nEel,.7\nPike,1", "a.csv"), HasSubstr("running totals"));
    EXPECT_THAT(warnings("d2,Hue,Cloth\n1,Red,Silk\n2,Blue,Wool", "a.csv"), HasSubstr("could be one result"));
}

TEST(Import, NamesFindTheBestiaryAndOtherTables) {
    const QString text = "## Hills\n\n|d4|Beast|No.|Notes|\n|-|-|-|-|\n|1|Wolves|2d4|night only|\n|2|Dragon, "
                         "Red*|||\n|3|Roll on the Folk table|||\n|4|Snark {or} boojum|||\n\n"
                         "## Folk\n\n1. `dice: 1d6` bandits\n1. [[Elves|Elf]]\n1. Dwarf\n1. Gnome\n\n## How "
                         "to play\n\n- Roll.\n- Read.";
    EXPECT_EQ(read(text), "hills d4: 1 2d4 Wolves / 2 Red dragon / 3 {folk} / 4 Snark {{or}} boojum\nfolk "
                          "d4: 1 1d6 bandits / 2 Elf / 3 Dwarf / 4 Gnome");
    EXPECT_THAT(warnings(text), HasSubstr("Snark"));
    const auto library = with(prepare(imported(text, "book.md"), builtIn()).yaml);
    EXPECT_EQ(problemsOf(*library), "");
    EXPECT_TRUE(library->table("hills")->rows[0].flagAt("night_only"));
    EXPECT_THAT(library->table("hills")->rule.source, HasSubstr("book.md"));
    EXPECT_EQ(prepare(imported(text), *library).tables[0].id, "hills-2");
}

TEST(Import, FoundryOfEveryVersion) {
    const QString pack =
        R"({"_id":"a","name":"Top","formula":"1d5","results":[{"type":1,"collection":"RollTable","resultId":"b","text":"Old name","range":[1,1],"weight":9},)"
        R"({"type":"text","name":"Gold","description":"<p>[[/r 1d6*10]] coins &amp; a @Compendium[x.y]{ring}</p>","range":[2,3]},{"text":"Rain","range":[3,4]}]})"
        "\n"
        R"({"_id":"b","name":"Stale","results":[]})"
        "\n"
        R"({"_id":"b","name":"Sub","results":[{"text":"One","weight":3},{"type":"document","documentCollection":"RollTable","documentId":"z","text":"Top"}]})";
    EXPECT_EQ(read(pack, "p.db"), "top d4: 1 {sub} / 2 Gold: {1d6*10} coins & a ring / 3 Gold: {1d6*10} "
                                  "coins & a ring; Rain / 4 Rain\nsub d4: 1-3 One / 4 {top}");
    EXPECT_THAT(warnings(pack),
                ::testing::AllOf(HasSubstr("one too big"), HasSubstr("all of their results")));
    EXPECT_EQ(rowsIn(R"({"items":[{"name":"T","formula":"2d6","results":[{"text":"A","range":[2,12]}]}]})"),
              "2d6: 2-12 A");
    EXPECT_THAT(refusalOf(readImport("{\"results\": [\n{", "t.json", builtIn())), HasSubstr("t.json:2"));
}

TEST(Import, TextIsDecodedAsItIsNamedOrRefused) {
    const Profile profile;
    const QByteArray text = "Hag’s café, ½ mile";
    for (const QByteArray& mark : {QByteArray(), QByteArray("\xEF\xBB\xBF")})
        EXPECT_EQ(must(readText(writeFile(profile.path("a"), mark + text))), text.toStdString());
    const QString older = writeFile(profile.path("b"), "Hag\x92s caf\xE9, \xBD mile");
    EXPECT_THAT(refusalOf(readText(older)), HasSubstr("Windows-1252"));
    EXPECT_EQ(must(readText(older, "windows-1252")), text.toStdString());
    EXPECT_THAT(refusalOf(readText(older, "klingon")), HasSubstr("no encoding"));
}

TEST(Import, AnyTableComesBackFromEachExportWithItsRowsAndOdds) {
    const std::vector<std::string> texts{"Wolf",
                                         "2d4 orcs",
                                         "{sub}",
                                         "A {sub} under {1d4} feet",
                                         "Salt | <b>pepper</b> *x* %2 @everyone",
                                         "=1+1",
                                         "12",
                                         "1-3",
                                         "Hag’s café, ½ mile",
                                         "{{braces}} & [[brackets]]",
                                         "say \"hi\"; go",
                                         "d6",
                                         "5d6*10 gp",
                                         "- dash",
                                         "`tick` _under_ \\ #3",
                                         "—",
                                         "Roll",
                                         "1d6 {sub}"};
    holdsThat([&] {
        const std::string dice =
            anyOf<std::string>({"d4", "d20", "d100", "2d6", "d66", "1d4-3", "3d6", "d12+d8", "4dF"});
        YamlNode rows = yamlMap({});
        const auto faces =
            only("tables: {t: {dice: " + dice + ", rows: {-9-200: x}}}")->table("t")->odds->chances();
        for (int first = 0, count = static_cast<int>(faces.size()); first < count;) {
            const int last = anyOf(first, std::min(count - 1, first + count / 2));
            YamlNode row = yamlScalar(anyOf(texts));
            rows.entries.push_back(yamlEntry(
                Range{faces[first].value, faces[last].value}.text(),
                anyOf(0, 4) > 0
                    ? row
                    : yamlMap({yamlEntry("name", row), yamlEntry("flier", yamlScalar("true"))}, true)));
            first = last + 1;
        }
        const auto original = only("tables:\n  sub: {title: Some things, rows: [boat, shrine]}\n  top:\n    "
                                   "title: The top\n    dice: " +
                                   dice + "\n    rows:\n" + blockYaml(rows, 6, "\n"));
        const auto [format, name] = anyOf<std::pair<TableFormat, const char*>>(
            {{TableFormat::Csv, "t.csv"}, {TableFormat::Markdown, "t.md"}, {TableFormat::Foundry, "t.json"}});
        const std::string exported = must(exportTable(*original->table("top"), format, "t"));
        RC_LOG() << exported;
        const Prepared prepared = prepare(must(readImport(qs(exported), name, *only(""))), *only(""));
        RC_LOG() << prepared.yaml;
        const auto again = only(prepared.yaml);
        const Table& before = *original->table("top");
        const Table& after = *again->table(prepared.tables[0].id);
        RC_ASSERT(problemsOf(*again) == "");
        RC_ASSERT(after.rows.size() == before.rows.size());
        for (std::size_t row = 0; row < before.rows.size(); ++row) {
            RC_ASSERT(std::abs(after.chanceOf(after.rows[row]) - before.chanceOf(before.rows[row])) < 1e-12);
            RC_ASSERT(qs(after.rows[row].name).replace("{some-things}", "{sub}").toStdString() ==
                      before.rows[row].name);
            RC_ASSERT((after.rows[row].count ? portableDice(after.rows[row].count->expression) : "") ==
                      (before.rows[row].count ? portableDice(before.rows[row].count->expression) : ""));
            RC_ASSERT(after.rows[row].flagAt("flier") == before.rows[row].flagAt("flier"));
        }
    });
}

} // namespace

} // namespace outrider::testing
