#include "app/cli/console.h"

#include "core/exporters/log_writer.h"

#include <cstdio>

namespace outrider::cli {

bool print(std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stdout) == text.size();
}

bool flush() {
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

void complain(const Problem& problem) {
    static std::set<std::string> printed;
    const auto [line, isNew] = printed.insert(problem.text().toStdString() + "\n");
    flush();
    if (isNew)
        std::fputs(line->c_str(), stderr);
}

void writeTo(const QString& path, const std::function<Outcome<void>(const Sink&)>& write) {
    if (!path.isEmpty())
        return orRefuse(saveExport(path, write));
    // main() reports an output that has failed.
    if (const auto written = write(print); flush())
        orRefuse(written);
}

} // namespace outrider::cli
