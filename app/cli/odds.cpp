// outrider-cli odds, and simulate
#include "app/cli/commands.h"

#include "core/exporters/odds_text.h"

namespace outrider::cli {
namespace {

int report(const Arguments& arguments,
           const std::function<Outcome<Odds>(const Library&, const Request&, const std::string&)>& find) {
    const bool isJson = arguments.format() == u"json";
    const Request request = arguments.request();
    const Odds odds = orRefuse(find(*arguments.library(), request, arguments.operand(1).toStdString()));
    print(isJson ? oddsJson(odds) : oddsText(odds));
    return Success;
}

} // namespace

int odds(const Arguments& arguments) {
    return report(arguments, calculateOdds);
}

int simulate(const Arguments& arguments) {
    const std::int64_t count = arguments.count("count");
    return report(arguments, [&](const Library& library, const Request& request, const std::string& path) {
        return outrider::simulate(library, request, path, count);
    });
}

} // namespace outrider::cli
