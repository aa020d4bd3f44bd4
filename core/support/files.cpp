#include "core/support/files.h"

#include "core/support/limits.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace outrider {

Outcome<std::string> readText(const QString& path, const QString& encoding) {
    return readDecoded(path, encoding).map([](const QString& text) { return text.toStdString(); });
}

Outcome<QString> readDecoded(const QString& path, const QString& encoding) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(Core::tr("the file cannot be read (%1)").arg(file.errorString()),
                       Core::tr("check its name and its permissions"), {path});
    const QByteArray bytes = file.size() > limits::fileBytes ? QByteArray()
                             : file.size() > 0               ? file.readAll()
                                               : file.read(limits::fileBytes + 1); // A pipe has no size.
    if (std::max<qint64>(file.size(), bytes.size()) > limits::fileBytes)
        return failure(Core::tr("the file is past the limit of 20 MB"),
                       Core::tr("split it into smaller files"), {path});

    const QByteArray name =
        encoding.isEmpty() ? QByteArray(QStringConverter::nameForEncoding(
                                 QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)))
                           : encoding.toLatin1();
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    QString text = decoder.isValid() ? QString(decoder(bytes)) : QString();
    if (!decoder.isValid() || decoder.hasError() || text.contains(u'\0'))
        return tl::unexpected(Problem{
            !decoder.isValid() ? Core::tr("there is no encoding \"%1\"").arg(encoding)
            : encoding.isEmpty()
                ? Core::tr("the file is not UTF-8 text, and may be in Windows-1252 or another older encoding")
                : Core::tr("the file is not text in %1").arg(encoding),
            Core::tr("save it again with the encoding set to UTF-8"),
            {path},
            Severity::Error,
            Fault::Encoding});
    return text;
}

QByteArray encodedLike(const QString& path, const QString& text) {
    QFile file(path);
    const auto marked =
        QStringConverter::encodingForData(file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray());
    return marked ? QStringEncoder(*marked, QStringConverter::Flag::WriteBom)(text) : text.toUtf8();
}

Outcome<void> saveFile(const QString& path, const std::function<Outcome<void>(const Sink&)>& write) {
    QSaveFile file(path);
    // commit() can report success after a short write, so each write and the flush are checked too.
    bool whole = file.open(QIODevice::WriteOnly);
    if (whole) {
        auto written = write([&](std::string_view part) {
            whole = whole && file.write(part.data(), std::ssize(part)) == std::ssize(part);
            return whole;
        });
        if (whole && !written)
            return written;
    }
    if (whole && file.flush() && file.commit())
        return {};
    return failure(Core::tr("the file could not be saved (%1)").arg(file.errorString()),
                   Core::tr("free some space or choose another folder; any earlier file is untouched"),
                   {path});
}

Outcome<void> saveFile(const QString& path, std::string_view bytes) {
    return saveFile(path, [&](const Sink& sink) -> Outcome<void> {
        sink(bytes);
        return {};
    });
}

} // namespace outrider
