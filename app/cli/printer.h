// Prints results as they come, in the format and the view that were asked for.
#pragma once

#include "app/cli/arguments.h"
#include "core/campaign/entry.h"

namespace outrider::cli {

class Printer {
public:
    Printer(const Arguments& arguments, bool isRecipe);

    [[nodiscard]] bool needsValues() const { return isJson_; }
    void add(const Result& result);
    void add(const Entry& entry);
    // With the day and period that it happened in.
    void addDated(const Entry& entry);
    // Each is false once nothing more can be printed.
    bool printIfFull() { return out_.size() < partSize || printAll(); }
    bool printAll();

private:
    static constexpr std::size_t partSize = 1U << 16U;

    [[nodiscard]] bool isOneLine(const Result& result) const;

    bool isJson_;
    bool isMarkdown_;
    View view_;
    bool isRecipe_;
    bool isFirst_ = true;
    std::string out_;
};

} // namespace outrider::cli
