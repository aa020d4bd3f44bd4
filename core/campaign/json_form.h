// Turns plain structs into JSON and back. A struct lists its members once, in a `describe` function, and
// that serves both directions. Empty members are left out, and missing ones read as their defaults, so a
// later version can add a member without a migration.
#pragma once

#include "core/campaign/backups.h"
#include "core/generators/result.h"
#include "core/support/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outrider::json {

template <class T>
QJsonValue write(const T& value);
template <class T>
void read(const QJsonValue& json, T& value);

struct Writer {
    QJsonObject object;

    template <class T>
    void operator()(const char* name, const T& member) {
        const QJsonValue value = write(member);
        const bool isEmpty =
            value.isNull() || (value.isArray() && value.toArray().isEmpty()) ||
            (std::is_same_v<T, std::string> && value.toString().isEmpty()) ||
            (std::is_same_v<T, bool> && !value.toBool()) || (std::is_same_v<T, Number> && value == 0) ||
            (!requires { member.has_value(); } && value.isObject() && value.toObject().isEmpty());
        if (!isEmpty)
            object.insert(QLatin1String(name), value);
    }
};

struct Reader {
    QJsonObject object;

    template <class T>
    void operator()(const char* name, T& member) const {
        if (const QJsonValue value = object.value(QLatin1String(name)); !value.isUndefined())
            read(value, member);
    }
};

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
QJsonValue write(const T& value) {
    if constexpr (std::is_same_v<T, Scalar>) {
        return toJson(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return qs(value);
    } else if constexpr (std::is_same_v<T, Key>) {
        return QString::number(value); // JSON numbers cannot hold all 64 bits.
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double> ||
                         std::is_same_v<T, QJsonObject>) {
        return value;
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (Optional<T> || Shared<T>) {
        return value ? write(*value) : QJsonValue();
    } else if constexpr (Map<T>) {
        QJsonObject object;
        for (const auto& [name, member] : value)
            object.insert(qs(name), write(member));
        return object;
    } else if constexpr (requires { value.begin(); }) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(write(item));
        return array;
    } else {
        Writer writer;
        describe(writer, const_cast<T&>(value)); // A Writer only reads.
        return writer.object;
    }
}

template <class T>
void read(const QJsonValue& json, T& value) {
    if constexpr (std::is_same_v<T, Scalar>) {
        value = json.isBool()     ? Scalar(json.toBool())
                : json.isString() ? Scalar(json.toString().toStdString())
                : json.isDouble() ? Scalar(Number{json.toInteger()})
                                  : Scalar();
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = json.toString().toStdString();
    } else if constexpr (std::is_same_v<T, Key>) {
        value = json.toString().toULongLong();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
    } else if constexpr (std::is_same_v<T, double>) {
        value = json.toDouble();
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        value = json.toObject();
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        value = static_cast<T>(json.toInteger());
    } else if constexpr (Optional<T>) {
        if (!json.isNull())
            read(json, value.emplace());
    } else if constexpr (Shared<T>) {
        auto made = std::make_shared<std::remove_const_t<typename T::element_type>>();
        read(json, *made);
        value = std::move(made);
    } else if constexpr (Map<T>) {
        const QJsonObject object = json.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            read(member.value(), value[member.key().toStdString()]);
    } else if constexpr (requires { value.begin(); }) {
        const QJsonArray array = json.toArray();
        for (const auto& each : array) {
            typename T::value_type item{};
            read(each, item);
            value.insert(value.end(), std::move(item));
        }
    } else {
        Reader reader{json.toObject()};
        describe(reader, value);
    }
}

// The JSON text of a struct or a map.
template <class T>
QByteArray text(const T& value) {
    return QJsonDocument(write(value).toObject()).toJson(QJsonDocument::Compact);
}

// Empty text gives the defaults. Throws Refusal for text that is not JSON.
template <class T>
void parse(const QByteArray& text, T& value) {
    const QJsonDocument document = QJsonDocument::fromJson(text);
    if (!document.isObject() && !text.isEmpty())
        refuse(damagedCause(), Core::tr("restore a backup"));
    read(document.object(), value);
}

template <class T>
T parsed(const QByteArray& text) {
    T value{};
    parse(text, value);
    return value;
}

} // namespace outrider::json
