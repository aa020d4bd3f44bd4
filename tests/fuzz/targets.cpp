#include "tests/fuzz/targets.h"

#include "core/dice/dice_odds.h"
#include "core/exporters/table_writer.h"
#include "core/generators/generate.h"
#include "core/importers/import.h"
#include "core/library/yaml_reparse.h"
#include "core/library/yaml_text.h"
#include "core/support/text.h"

#include <stdexcept>

namespace outrider::testing {

namespace {

void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

std::shared_ptr<const Library> loaded(std::string yaml) {
    Sources sources;
    sources.addText("t.yaml", std::move(yaml));
    return Library::load(std::move(sources));
}

// Files reach the parsers only once they have been decoded.
std::string decoded(std::string_view bytes) {
    return qs(bytes).remove(QChar()).toStdString();
}

void dice(std::string_view bytes) {
    const auto expression = Expression::parse(bytes);
    if (!expression)
        return;
    Roller roller(1);
    const auto total = attempt([&] { return expression->evaluate(roller); });
    std::ignore = expression->readRealDice("3 4");
    try {
        Budget budget(1e5);
        if (const auto odds = Expression::parseDice(bytes).and_then([&](const Expression& plain) {
                return attempt([&] { return distributionOf(plain, budget); });
            });
            odds && total)
            require(odds->between(*total, *total) > 0, "a roll is one that the odds allow");
    } catch (const OverBudget&) {
    }
}

void ranges(std::string_view bytes) {
    for (const Range& range : parseRanges(bytes).value_or(std::vector<Range>())) {
        const auto again = parseRanges(range.text());
        require(again && again->front().from == range.from && again->front().to == range.to,
                "a range reads back from its text");
    }
    if (const auto range = bareRange(bytes))
        std::ignore = attempt([&] { diceForRange(*range).check(); });
}

void rollAll(const Library& library) {
    for (const std::string& id : library.tableIds()) {
        std::ignore = generate(library, {id, 1});
        std::ignore = exportTable(*library.table(id), TableFormat::Foundry, "n");
    }
    for (const Recipe* recipe : library.recipes())
        std::ignore = generate(library, {recipe->id, 1});
}

void templates(std::string_view bytes) {
    const std::string text = inlineYaml(yamlScalar(decoded(bytes)), true);
    rollAll(*loaded("tables: {t: [" + text +
                    "], u: [2d4 wolves, boat]}\nrecipes: {r: {fields: {n: 1d4, x: {table: u}, all: {repeat: "
                    "n, table: u}}, card: {headline: " +
                    text + "}}}"));
}

void library(std::string_view bytes) {
    rollAll(*loaded(decoded(bytes)));
}

bool isWrittenAlike(const YamlNode& a, const YamlNode& b) {
    const auto own = [](const YamlNode& node) {
        return std::tie(node.shape, node.quoted, node.flow, node.line, node.column, node.offset, node.text);
    };
    return own(a) == own(b) && std::ranges::equal(a.items, b.items, isWrittenAlike) &&
           std::ranges::equal(a.entries, b.entries, [](const YamlEntry& x, const YamlEntry& y) {
               return isWrittenAlike(x.key, y.key) && isWrittenAlike(x.value, y.value);
           });
}

// Carets part what comes before an edit, what it takes out, what it puts in, and what comes after.
void edits(std::string_view bytes) {
    const QStringList parts = qs(decoded(bytes)).split(u'^');
    const auto with = [&](int part) {
        return QString(parts[0] + parts.value(part) + parts.value(3)).toStdString();
    };
    for (const auto& [before, after] : {std::pair(with(1), with(2)), {with(2), with(1)}}) {
        const auto whole = parseYaml("t", after);
        const auto again = reparseYaml("t", after, before, *parseYaml("t", before));
        require(isWrittenAlike(again->root, whole->root) && again->problems == whole->problems,
                "an edited file is parsed as a new one is");
    }
}

// The first byte chooses the file's ending.
void importers(std::string_view bytes) {
    static const auto known =
        loaded("terrains: {forest: {title: Forest}, marsh: {title: Marsh}}\nbestiary: {wolf: {hd: 2}}");
    constexpr std::array names = {"t.txt", "t.csv", "t.md", "t.html", "t.json"};
    if (bytes.empty())
        return;
    auto import =
        readImport(qs(bytes.substr(1)), names[static_cast<unsigned char>(bytes[0]) % names.size()], *known);
    if (!import)
        return;
    require(!parseYaml("t", prepare(*import, *known).yaml)->isBroken(), "an import is YAML");
    Sheet& sheet = import->sheets[import->tables[0].sheet];
    sheet.headerRow = static_cast<int>(bytes.size() % (sheet.grid.rows.size() + 1)) - 1;
    readAgain(*import, import->tables[0].sheet, *known);
}

} // namespace

const std::vector<FuzzTarget>& fuzzTargets() {
    static const std::vector<FuzzTarget> targets{
        {"dice",
         dice,
         {"4d6kh3 + 1,000", "(3d6)d6 x 10 / 2", "max(d66, 4dF) - d%", "2-8 >= 5 and not a.b else \"x\"",
          "1 in 6"}},
        {"ranges", ranges, {"01–12", "96-00", "15+", "2 or less", "-2--1", "1,3,5", "1,000 to 2,000."}},
        {"templates",
         templates,
         {"2d4 {u} under {1d4 foot|feet} of {{water}}", "{a x}, {some n x} and {lower tally all}",
          "{n * 2} {t}"}},
        {"library",
         library,
         {"tables:\n  a:\n    dice: d100\n    rows:\n      01-60: 2d4 imps\n      61-95: A {b} # c\n      "
          "96-00: {name: x, variant: y, gp: 2d6}\n  b: {replaces: a, rows: [p, {use: r}]}\n",
          "bestiary: {imp: {hd: 1-1, number: 2d4}}\nterrains: {f: {lost: 8}, g: {like: f}}\ntables: {t: "
          "[{name: imp, weight: 2}, k]}\nrecipes:\n  r:\n    inputs: {i: {default: 2}, t: {type: terrain}}\n"
          "    fields:\n      n: {roll: 1d6 + i}\n      g: {repeat: n, fields: {x: {table: t, skip: "
          "row.weight > t.lost}}}\n      s: {sum: g.x.weight}\n      f: [{when: s, chance: 1 in 2}, false]\n "
          "   card: {headline: \"{s}\"}\n"}},
        {"edits",
         edits,
         {"tables:\n  a:\n    rows:\n      1: x\n      2: ^y^é # c\n      3: [p,\n q]^\n  b: |\n    text\n  "
          "c:\nz: 'q'",
          "# c\r\na:\r\n  b:\r\n^^  n: \"1\"\r\n^  c:\r\n  - x\r\n  - {k: v}\r\nd: 1\r\n",
          "---\na:\n  ? k\n  : v\n  b: >\n    t\n  c: one\n    ^two\n  d: 1^three^\n\n  e: {x}\n...\n"}},
        {"importers",
         importers,
         {("Ad4 Sight\n1-3 A cairn about\n20 feet high\n4 A well\n\nBeast Forest Marsh\nWolf 01-70 —\nToad "
           "71-00 01-00\n\nd2 List:\nx\ny"),
          ("BTitle,,\nDie,Forest,Marsh\n1,Wolf,\"a,b\"\n2-3,-,Eel\n\nRegion,Weight,Name\nA,.5,x\nA,1,y\nB,2,"
           "z\n"),
          "Ad3 x 1. a 2. b 3. c", "Ad3\n1\n2\n3\n\nR\na\nb\nc\n\n1-1 a\n1-2 b\n2-1 c\n2-2 d",
          "Bd2,d2,x\n1,1,a\n,2,b\n2,1,c\n,2,d\n\nd2,T,\n,Forest,Marsh\n1,a,b\n2,c,d",
          "BMin;Max;A;Roll;B\n1;2;x;5;y\n3;4;{z};6;w\n",
          ("C## T\n\n| dice: 1d4 | R |\n|-|-|\n| 1-3 | `dice: [[n#^b]]` |\n| 4 | *x* |\n^b\n\n1. a\n1. b\n   "
           "- c\n"),
          ("D<h2>d2</h2><table><tr><th colspan=2>x<tr><td "
           "rowspan=2>1<td>a<tr><td>b</table><ol><li>p<li>q</ol>"),
          R"(E{"_id":"a","name":"T","formula":"1d5","results":[{"type":1,"resultId":"a","range":[1,2]},{"description":"<p>[[/r 1d6]] @UUID[RollTable.a]{x}","range":[2,4]}]})"}},
    };
    return targets;
}

} // namespace outrider::testing
