// Reading a referee's text files, and saving so that a failure leaves the earlier file whole.
#pragma once

#include "core/support/problem.h"

#include <functional>
#include <string>
#include <string_view>

namespace outrider {

// The file's text as UTF-8, without a byte order mark. With no encoding named, it is UTF-8 or what that mark
// says.
Outcome<std::string> readText(const QString& path, const QString& encoding = {});
Outcome<QString> readDecoded(const QString& path, const QString& encoding = {});

// The bytes of `text` in the encoding of the file at `path`, with a byte order mark if that has one.
QByteArray encodedLike(const QString& path, const QString& text);

// Takes the next part of a text. It returns false once nothing more can be written.
using Sink = std::function<bool(std::string_view)>;

// The file is replaced only if `write` succeeds and all that it wrote reached the disk.
Outcome<void> saveFile(const QString& path, const std::function<Outcome<void>(const Sink&)>& write);
Outcome<void> saveFile(const QString& path, std::string_view bytes);

} // namespace outrider
