// Standard output and standard error, and the exit codes.
#pragma once

#include "core/support/files.h"

namespace outrider::cli {

enum ExitCode : std::uint8_t { Success = 0, BadData = 1, BadUsage = 2 };

// False once the output is closed or full.
bool print(std::string_view text);
bool flush();

// A fault that was listed at load, and then stops a roll, is printed once.
void complain(const Problem& problem);

// Runs `write` into the named file, or into standard output if the name is empty. Throws Refusal.
void writeTo(const QString& path, const std::function<Outcome<void>(const Sink&)>& write);

} // namespace outrider::cli
