#include "tests/core/support.h"

#include "core/exporters/card_text.h"
#include "core/library/yaml_tree.h"

namespace outrider::testing {

const Library& builtIn() {
    static const auto library = Library::load(Sources::builtIn());
    return *library;
}

LibraryPointer with(std::string yaml) {
    static const Sources packs = [] {
        Sources sources{builtIn().files(), {}};
        for (SourceFile& file : sources.files)
            file.parsed = parseYaml(file.path, file.text);
        return sources;
    }();
    Sources sources = packs;
    sources.addText("mine.yaml", std::move(yaml));
    return Library::load(std::move(sources));
}

LibraryPointer only(std::string yaml) {
    Sources sources;
    sources.addText("mine.yaml", std::move(yaml));
    return Library::load(std::move(sources));
}

std::string tableOf(const std::string& dice, const std::vector<std::string>& rows) {
    return "tables:\n  t:\n    dice: " + dice + "\n    rows:\n      " + joined(rows, "\n      ") + "\n";
}

std::string problemsOf(const Library& library) {
    std::string text;
    for (const Problem& problem : library.problems())
        text += problem.text().toStdString() + "\n";
    return text;
}

Request withDice(Request request, const std::map<std::string, std::string>& rolled) {
    for (const auto& [path, number] : rolled)
        request.pins[path].rolled = number;
    return request;
}

std::string rowAt(const Library& library, const std::string& face) {
    const auto result = generate(library, withDice({"t"}, {{"result", face}}));
    return result ? result->card.headline : refusalOf(result);
}

Number numberAt(const Result& result, const char* path) {
    return result.values[QLatin1String(path)].toInteger(absent);
}

std::string textAt(const Result& result, const char* path) {
    return result.values[QLatin1String(path)].toVariant().toString().toStdString();
}

std::string cardText(const Result& result) {
    std::string text;
    writePlainCard(text, result.card, {});
    return text;
}

double chanceOf(const Odds& odds, const Scalar& value) {
    const auto line = std::ranges::find(odds.lines, value, &Odds::Line::value);
    return line != odds.lines.end() ? line->p : 0;
}

} // namespace outrider::testing

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=150");
    const outrider::testing::Profile profile;
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    ::testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
