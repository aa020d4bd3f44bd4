// Turns plain structs into CBOR and back. A struct lists its members once, in a `describe` function, and
// that serves both directions. Empty members are left out, and missing ones read as their defaults, so a
// later version can add a member without a migration. It is CBOR rather than JSON because Qt can stream
// it, and a large card is stored between the click and the paint.
#pragma once

#include "core/campaign/backups.h"
#include "core/generators/result.h"
#include "core/support/text.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborStreamWriter>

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
void read(const QCborValue& stored, T& value);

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

struct Reader {
    QCborMap map;

    template <class T>
    void operator()(const char* name, T& member) const {
        if (const QCborValue value = map.value(QLatin1String(name)); !value.isUndefined())
            read(value, member);
    }
};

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
void read(const QCborValue& stored, T& value) {
    if constexpr (std::is_same_v<T, Scalar>) {
        value = stored.isBool()        ? Scalar(stored.toBool())
                : stored.isByteArray() ? Scalar(stored.toByteArray().toStdString())
                : stored.isInteger()   ? Scalar(Number{stored.toInteger()})
                                       : Scalar();
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = stored.toByteArray().toStdString();
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        value = stored.toMap().toJsonObject();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = stored.toBool();
    } else if constexpr (std::is_same_v<T, double>) {
        value = stored.toDouble();
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        value = static_cast<T>(stored.toInteger());
    } else if constexpr (Optional<T>) {
        if (!stored.isNull())
            read(stored, value.emplace());
    } else if constexpr (Shared<T>) {
        auto made = std::make_shared<std::remove_const_t<typename T::element_type>>();
        read(stored, *made);
        value = std::move(made);
    } else if constexpr (Map<T>) {
        const QCborMap map = stored.toMap();
        for (const auto& [name, member] : map)
            read(member, value[name.toByteArray().toStdString()]);
    } else if constexpr (requires { value.begin(); }) {
        const QCborArray array = stored.toArray();
        for (const auto& each : array) {
            typename T::value_type item{};
            read(each, item);
            value.insert(value.end(), std::move(item));
        }
    } else {
        Reader reader{stored.toMap()};
        describe(reader, value);
    }
}

// The stored form of a struct or a map.
template <class T>
QByteArray bytes(const T& value) {
    QByteArray made;
    QCborStreamWriter out(&made);
    write(out, value);
    return made;
}

// No bytes give the defaults. Throws Refusal for bytes that `bytes` did not make.
template <class T>
void parse(const QByteArray& stored, T& value) {
    if (stored.isEmpty())
        return;
    QCborParserError fault;
    const QCborValue parsed = QCborValue::fromCbor(stored, &fault);
    if (fault.error != QCborError::NoError || !parsed.isMap())
        refuse(damagedCause(), Core::tr("restore a backup"));
    read(parsed, value);
}

template <class T>
T parsed(const QByteArray& stored) {
    T value{};
    parse(stored, value);
    return value;
}

} // namespace outrider::cbor
