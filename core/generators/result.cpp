#include "core/generators/result.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

void visitAll(const std::vector<ResultField>& fields, const std::string& parent,
              const std::function<void(const std::string&, const ResultField&)>& visit) {
    for (const ResultField& field : fields) {
        const std::string path = childPath(parent, field.name);
        visit(path, field);
        visitAll(field.children, path, visit);
    }
}

} // namespace

const ResultField* Result::field(std::string_view path) const {
    if (const auto input = std::ranges::find(inputs, path, &ResultField::name); input != inputs.end())
        return &*input;
    const ResultField* found = nullptr;
    for (const std::string_view name : split(path, '.')) {
        const auto& level = found != nullptr ? found->children : fields;
        const auto child = std::ranges::find(level, name, &ResultField::name);
        if (child == level.end())
            return nullptr;
        found = &*child;
    }
    return found;
}

void Result::eachField(const std::function<void(const std::string&, const ResultField&)>& visit) const {
    visitAll(fields, {}, visit);
}

QJsonValue toJson(const Scalar& value) {
    if (const auto* number = std::get_if<Number>(&value))
        return static_cast<qint64>(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? QJsonValue(qs(*text)) : QJsonValue();
}

std::string scalarText(const Scalar& value) {
    if (const auto* number = std::get_if<Number>(&value))
        return numberText(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "yes" : "no";
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : std::string();
}

bool isWithin(std::string_view path, std::string_view ancestor) {
    return ancestor.empty() ||
           (path.starts_with(ancestor) && (path.size() == ancestor.size() || path[ancestor.size()] == '.'));
}

std::string childPath(std::string_view parent, std::string_view name) {
    return parent.empty() ? std::string(name) : std::string(parent).append(".").append(name);
}

} // namespace outrider
