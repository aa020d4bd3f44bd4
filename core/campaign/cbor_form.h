// Turns plain structs into CBOR and back. A struct lists its members once, in a `describe` function, and
// that serves both directions. Empty members are left out, and missing ones read as their defaults, so a
// later version can add a member without a migration. It is CBOR rather than JSON because Qt can stream
// it, and a large card is stored between the click and the paint.
#pragma once

#include "core/campaign/backups.h"
#include "core/generators/result.h"
#include "core/support/text.h"

#include <QCborMap>
#include <QCborStreamReader>
#include <QCborStreamWriter>
#include <QIODevice>

namespace outrider::cbor {

template <class T>
concept Optional = requires(T value) {
    value.has_value();
};
template <class T>
concept Shared = requires(T value) {
    value.use_count();
};
template <class T>
concept Map = requires {
    typename T::mapped_type;
};

template <class T>
void write(QCborStreamWriter& out, const T& value);
template <class T>
void read(QCborStreamReader& in, T& value);

template <class T>
bool isEmpty(const T& value) {
    if constexpr (std::is_same_v<T, Scalar>)
        return std::holds_alternative<std::monostate>(value);
    else if constexpr (Optional<T> || Shared<T> || std::is_same_v<T, bool> || std::is_same_v<T, Number>)
        return !value;
    else if constexpr (requires { value.begin(); })
        return value.empty();
    else
        return false;
}

struct Writer {
    QCborStreamWriter& out;

    template <class T>
    void operator()(const char* name, const T& member) const {
        if (isEmpty(member))
            return;
        out.append(QLatin1String(name));
        write(out, member);
    }
};

// Reads the one member that `key` names.
struct Reader {
    QCborStreamReader& in;
    std::string_view key;
    bool wasRead = false;

    template <class T>
    void operator()(std::string_view name, T& member) {
        if (name == key && !std::exchange(wasRead, true))
            read(in, member);
    }
};

inline void require(bool isSound) {
    if (!isSound)
        refuse(damagedCause(), Core::tr("restore a backup"));
}

inline void readBytes(QCborStreamReader& in, std::string& bytes) {
    constexpr quint64 longest = 100'000'000; // Damage must not be able to ask for all of the memory.
    require((in.isString() || in.isByteArray()) && in.isLengthKnown() && in.length() < longest);
    bytes.resize(in.length());
    require(in.readStringChunk(bytes.data(), std::ssize(bytes)).status == QCborStreamReader::Ok &&
            in.readStringChunk(nullptr, 0).status == QCborStreamReader::EndOfString);
}

template <class ReadItem>
void readEach(QCborStreamReader& in, QCborStreamReader::Type container, const ReadItem& readItem) {
    constexpr int deepest = 1000;
    require(in.type() == container && in.containerDepth() < deepest && in.enterContainer());
    while (in.hasNext())
        readItem();
    require(in.lastError() == QCborError::NoError && in.leaveContainer());
}

template <class T>
void write(QCborStreamWriter& out, const T& value) {
    if constexpr (std::is_same_v<T, Scalar>) {
        std::visit([&](const auto& held) { write(out, held); }, value);
    } else if constexpr (std::is_same_v<T, std::monostate>) {
        out.appendNull();
    } else if constexpr (std::is_same_v<T, std::string>) {
        // As bytes, since one stray byte in a CBOR text would make the whole record unreadable.
        out.appendByteString(value.data(), std::ssize(value));
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        QCborMap::fromJsonObject(value).toCborValue().toCbor(out);
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double>) {
        out.append(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        out.append(static_cast<qint64>(value));
    } else if constexpr (Optional<T> || Shared<T>) {
        value ? write(out, *value) : out.appendNull();
    } else if constexpr (Map<T>) {
        out.startMap();
        for (const auto& [name, member] : value) {
            write(out, name);
            write(out, member);
        }
        out.endMap();
    } else if constexpr (requires { value.begin(); }) {
        out.startArray();
        for (const auto& item : value)
            write(out, item);
        out.endArray();
    } else {
        Writer writer{out};
        out.startMap();
        describe(writer, const_cast<T&>(value)); // A Writer only reads.
        out.endMap();
    }
}

template <class T>
void read(QCborStreamReader& in, T& value) {
    if (in.isNull()) {
        require(in.next());
    } else if constexpr (std::is_same_v<T, Scalar>) {
        in.isBool()      ? read(in, value.template emplace<bool>())
        : in.isInteger() ? read(in, value.template emplace<Number>())
                         : read(in, value.template emplace<std::string>());
    } else if constexpr (std::is_same_v<T, std::string>) {
        readBytes(in, value);
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        require(in.isMap());
        value = QCborValue::fromCbor(in).toMap().toJsonObject();
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        if constexpr (std::is_same_v<T, double>) {
            require(in.isDouble());
            value = in.toDouble();
        } else {
            require(in.isBool() || in.isInteger());
            value = static_cast<T>(in.isBool() ? qint64{in.toBool()} : in.toInteger());
        }
        require(in.next());
    } else if constexpr (Optional<T>) {
        read(in, value.emplace());
    } else if constexpr (Shared<T>) {
        auto made = std::make_shared<std::remove_const_t<typename T::element_type>>();
        read(in, *made);
        value = std::move(made);
    } else if constexpr (!Map<T> && requires { value.begin(); }) {
        readEach(in, QCborStreamReader::Array, [&] {
            typename T::value_type item{};
            read(in, item);
            value.insert(value.end(), std::move(item));
        });
    } else {
        std::string key;
        readEach(in, QCborStreamReader::Map, [&] {
            readBytes(in, key);
            if constexpr (Map<T>) {
                read(in, value[key]);
            } else {
                Reader reader{in, key};
                describe(reader, value);
                require(reader.wasRead || in.next());
            }
        });
    }
}

// The writer hands over a few bytes at a time, and a QBuffer is slow to take them.
struct Appender final : QIODevice {
    std::string made;

    Appender() { open(WriteOnly | Unbuffered); }
    [[nodiscard]] bool isSequential() const override { return true; }
    qint64 readData(char* /*data*/, qint64 /*most*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        made.append(data, static_cast<std::size_t>(size));
        return size;
    }
};

// The stored form of a struct or a map.
template <class T>
QByteArray bytes(const T& value) {
    Appender device;
    QCborStreamWriter out(&device);
    write(out, value);
    return QByteArray::fromStdString(device.made);
}

// No bytes give the defaults. Throws Refusal for bytes that `bytes` did not make.
template <class T>
void parse(const QByteArray& stored, T& value) {
    if (stored.isEmpty())
        return;
    QCborStreamReader in(stored);
    read(in, value);
}

template <class T>
T parsed(const QByteArray& stored) {
    T value{};
    parse(stored, value);
    return value;
}

} // namespace outrider::cbor
