// Edits to table files: what is meant happens, and nothing else in the file moves.
#include "tests/core/support.h"

#include "core/library/table_edits.h"
#include "core/library/yaml_edit.h"

namespace outrider::testing {
namespace {

Outcome<std::string> changed(const std::string& text, const std::function<void(YamlNode&)>& change) {
    return attempt([&] {
        const auto tree = parseYaml("mine.yaml", text);
        YamlNode root = tree->root;
        change(root);
        return orRefuse(rewritten("mine.yaml", text, *tree, root)).text;
    });
}

std::string edited(const std::string& text, const std::function<void(TableEditor&)>& edit) {
    const auto tree = parseYaml("mine.yaml", text);
    const YamlEntry& entry = *findItem(tree->root, "tables", "t");
    YamlNode value = entry.value;
    const auto table = loadAlone(value);
    EXPECT_EQ(weightsOf(*table), weightsOf(*only(text)->table("t")));
    TableEditor editor(value, table.get());
    edit(editor);
    std::string after =
        must(rewritten("mine.yaml", text, *tree, *tree->root.find("tables"), entry, value)).text;
    // Writing the one table is the same as writing the file.
    EXPECT_EQ(after,
              must(changed(text, [&](YamlNode& root) { findItem(root, "tables", "t")->value = value; })));
    return after;
}

std::vector<RowText> rowsIn(const std::string& text) {
    return rowsOf(findItem(parseYaml("", text)->root, "tables", "t")->value);
}

TEST(Editing, ACommentAndAFormulaAreUntouchedByAnotherRowsEdit) {
    const std::string before = "# house rule\r\ntables:\r\n  t:\r\n    rows:\r\n      1-3: '2d4 {beast}'   # "
                               "keep\r\n      4-6:  Crows\r\n  beast: [é]";
    EXPECT_EQ(edited(before, [](TableEditor& editor) { editor.setResult(1, "Rooks: many"); }),
              "# house rule\r\ntables:\r\n  t:\r\n    rows:\r\n      1-3: '2d4 {beast}'   # keep\r\n      "
              "4-6:  \"Rooks: many\"\r\n  beast: [é]");
}

TEST(Editing, ACommentAboveARowMovesWithItAndEveryRowKeepsItsChance) {
    EXPECT_EQ(edited(tableOf("d100", {"01-10: Elk", "# rare", "11-00: Roc # sic"}),
                     [](TableEditor& editor) { editor.move(1, 0); }),
              tableOf("d100", {"# rare", "01-90: Roc # sic", "91-00: Elk"}));
}

TEST(Editing, WeightsGiveRangesAndAListKeepsItsComments) {
    EXPECT_EQ(edited("tables:\n  t:\n    rows:\n    - Elk  # one\n    - Roc\n",
                     [](TableEditor& editor) { editor.setWeight(0, 3); }),
              "tables:\n  t:\n    dice: d4\n    rows:\n      1-3: Elk  # one\n      4: Roc\n");
}

TEST(Editing, RowsFitAnotherDie) {
    const auto fitted = [](const char* dice) {
        return edited(tableOf("d4", {"1: A", "2-3: B", "4: C"}),
                      [&](TableEditor& editor) { editor.fitTo(dice); });
    };
    EXPECT_EQ(fitted("d100"), tableOf("d100", {"1-25: A", "26-75: B", "76-100: C"}));
    EXPECT_EQ(fitted("2d6"), tableOf("2d6", {"2-5: A", "6-8: B", "9-12: C"}));
    EXPECT_ANY_THROW(fitted("d2"));
}

TEST(Editing, ANewRowTakesTheGapOrElseGrowsTheDie) {
    const auto added = [](const std::string& text) {
        return edited(text, [](TableEditor& editor) { editor.add("New"); });
    };
    EXPECT_EQ(added(tableOf("d6", {"1-2: A", "4-6: B"})), tableOf("d6", {"1-2: A", "3: New", "4-6: B"}));
    EXPECT_EQ(added(tableOf("d10", {"1-9: A", "0: B"})), tableOf("d11", {"1-9: A", "10: B", "11: New"}));
}

TEST(Editing, EachObviousMendLeavesASoundTable) {
    for (const auto& rows : std::vector<std::vector<std::string>>{{"1-2: A", "4-6: B"},
                                                                  {"2-6: A"},
                                                                  {"1-4: A", "3-6: B"},
                                                                  {"1-3: A", "6-4: B"},
                                                                  {"1-6: A", "7: B"}}) {
        const std::string text = tableOf("d6", rows);
        const Problem problem = only(text)->problems().at(0);
        const std::string mended = edited(text, [&](TableEditor& editor) {
            editor.mend(problem, outrider::rowAt(rowsIn(text), problem.place));
        });
        EXPECT_EQ(problemsOf(*only(mended)), "") << mended;
    }
}

TEST(Editing, LinksFollowARename) {
    const auto renamed = [](const std::string& text, const Renaming& renaming) {
        return must(changed(text, [&](YamlNode& root) { relink(root, renaming); }));
    };
    EXPECT_EQ(
        renamed("tables:\n  t: ['{a Fen}, {{fen}} or {fens}', {fen}] # fen\nterrains: {x: {table: fen}}\n",
                {"tables", "fen", "bog"}),
        "tables:\n  t: ['{a bog}, {{fen}} or {fens}', \"{bog}\"] # fen\nterrains: {x: {table: bog}}\n");
    EXPECT_EQ(renamed(tableOf("d2", {"1: 2d4 imps", "2: Imp"}), {"bestiary", "imp", "elf", "imps", "elves"}),
              tableOf("d2", {"1: 2d4 elves", "2: Elf"}));
}

const std::vector<std::string> awkwardTexts = {"Elk",        "Hag’s café, ½ mile",
                                               "a: b",       "Room #3",
                                               "'tis",       "say \"no\"",
                                               "{other}",    "- dash",
                                               "*x*",        "null",
                                               "[x]",        "日本",
                                               "back\\slash"};

// A file with comments everywhere, in any style. Every line outside the table says "outside".
std::string anyFile() {
    const int style = anyOf(0, 4);
    const bool hasRanges = style < 3;
    const bool isFlow = style == 2 || style == 4;
    std::vector<std::string> rows;
    for (int row = 1, count = anyOf(2, 6); row <= count; ++row) {
        std::string value = anyOf<std::string>(
            {"Wolf", "\"2d4 {other}\"", "'It''s'", "{name: Bat, flier: true}", "Œuf", "{other}"});
        if (style == 0 && anyOf(0, 4) == 0)
            value = anyOf<std::string>(
                {"\n        name: Owl\n        night_only: true", ">-\n        long\n        text"});
        const std::string mark = "  # c" + std::to_string(row);
        const std::string line =
            (style == 1 || style == 3 ? "- " : "") + (hasRanges ? std::to_string(row) + ": " : "") + value;
        rows.push_back(isFlow ? line
                              : anyOf<std::string>({"", "      # above" + std::to_string(row) + "\n", "\n"}) +
                                    "      " + line + (value.starts_with('>') ? "" : mark));
    }
    const std::string body = !isFlow ? "\n" + joined(rows, "\n")
                                     : (hasRanges ? " {" : " [") +
                                           joined(rows, anyOf<std::string>({", ", ",\n      "})) +
                                           (hasRanges ? "}" : "]");
    QString text = qs(
        "# outside é\ntables:  # outside\n  other: [x,   'y']  # outside\n\n  t:\n    title: T\n    rows:" +
        body + anyOf<std::string>({"", "\n", "\n  last: [z]   # outside\n"}));
    return (anyOf(0, 1) == 0 ? text : text.replace("\n", "\r\n")).toStdString();
}

TEST(Editing, RandomGridEditsGiveTheIntendedTableAndTouchNoOtherLine) {
    holdsThat([] {
        std::string text = anyFile();
        RC_ASSERT(problemsOf(*only(text)).empty());
        const bool isWindows = text.find('\r') != std::string::npos;
        const auto outside = [](const std::string& all) { return qs(all).split('\n').filter("outside"); };
        const QStringList untouched = outside(text);
        for (int step = 0; step < 5; ++step) {
            const auto before = rowsIn(text);
            auto wanted = before;
            const auto row = static_cast<std::size_t>(anyOf(0, static_cast<int>(wanted.size()) - 1));
            const std::string words = anyOf(awkwardTexts);
            const int kind = anyOf(0, 6);
            const std::string after = edited(text, [&](TableEditor& editor) {
                if (kind == 0) {
                    editor.setResult(row, wanted[row].result = words);
                } else if (kind == 1) {
                    editor.setCount(row, wanted[row].count = anyOf<std::string>({"", "3", "1d6 + 1"}));
                } else if (kind == 2) {
                    const bool on =
                        wanted[row].marks.erase("flier") == 0 && wanted[row].marks.insert("flier").second;
                    editor.setColumn(row, "flier", on ? "true" : "");
                } else if (kind == 3) {
                    wanted.insert(wanted.begin() + static_cast<std::ptrdiff_t>(editor.add(words)),
                                  RowText{.result = words});
                } else if (kind == 4 && wanted.size() > 1) {
                    editor.remove(row);
                    wanted.erase(wanted.begin() + static_cast<std::ptrdiff_t>(row));
                } else if (kind == 5 && row > 0) {
                    editor.move(row, row - 1);
                    std::swap(wanted[row], wanted[row - 1]);
                } else if (kind == 6) {
                    editor.setWeight(row, 3);
                }
            });
            const auto content = [](const RowText& each) {
                return std::tie(each.result, each.count, each.marks);
            };
            RC_ASSERT(std::ranges::equal(rowsIn(after), wanted, {}, content, content));
            RC_ASSERT(outside(after) == untouched);
            RC_ASSERT(qs(after).count("# above") == qs(text).count("# above"));
            RC_ASSERT(std::ranges::count(after, '\r') == (isWindows ? std::ranges::count(after, '\n') : 0));
            // An edit to one row's own cells leaves every other row's lines as they were.
            const QStringList lines = qs(text).split('\n');
            for (int line = 1; kind < 3 && line <= lines.size(); ++line)
                if (line < before[row].line || line > before[row].lastLine + 2)
                    RC_ASSERT(qs(after).contains(lines[line - 1]));
            text = after;
        }
    });
}

} // namespace
} // namespace outrider::testing
