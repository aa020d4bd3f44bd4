// Foundry's RollTable JSON, of any version: one table, a list of them, or a pack with one on each line.

#include "core/importers/cells.h"
#include "core/importers/page.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>
#include <set>

namespace outrider {

namespace {

using Tables = std::vector<QJsonObject>;

void gather(const QJsonValue& value, Tables& tables) {
    if (value[u"results"].isArray() || value[u"$$deleted"].toBool())
        return tables.push_back(value.toObject());
    for (const QJsonValue& list : {value, value[u"items"], value[u"entries"], value[u"tables"]})
        for (const auto& item : list.toArray())
            gather(item, tables);
}

Tables tablesIn(const QString& text) {
    const auto valueOf = [](const QJsonDocument& json) {
        return json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object());
    };
    const QByteArray bytes = text.toUtf8();
    Tables tables;
    QJsonParseError error{};
    gather(valueOf(QJsonDocument::fromJson(bytes, &error)), tables);
    auto line = static_cast<int>(bytes.left(error.offset).count('\n')) + 1;
    if (error.error == QJsonParseError::GarbageAtEnd) {
        line = 0;
        for (const QByteArray& each : bytes.split('\n')) {
            ++line;
            gather(valueOf(QJsonDocument::fromJson(each.trimmed().isEmpty() ? "{}" : each, &error)), tables);
            if (error.error != QJsonParseError::NoError)
                break;
        }
    }
    if (error.error != QJsonParseError::NoError)
        refuse(Core::tr("the JSON cannot be read (%1)").arg(error.errorString()),
               Core::tr("export it from Foundry again"), {{}, line, 1});

    // A pack is a log, in which a later line takes the place of an earlier one with its id.
    Tables latest;
    QHash<QString, std::size_t> places;
    for (const QJsonObject& table : tables) {
        if (const QString id = table[u"_id"].toString(); !id.isEmpty() && places.contains(id))
            latest[places[id]] = table;
        else
            places[id] = latest.size(), latest.push_back(table);
    }
    std::erase_if(latest, [](const QJsonObject& table) { return !table[u"results"].isArray(); });
    return latest;
}

class FoundryReader {
public:
    explicit FoundryReader(const Tables& tables) {
        for (std::size_t i = 0; i < tables.size(); ++i) {
            const QString source = tables[i][u"flags"][u"core"][u"sourceId"].toString().section(u'.', -1);
            for (const QString& id : {tables[i][u"_id"].toString(), source})
                if (!id.isEmpty())
                    byId_.insert(id, i);
            byName_.insert(tables[i][u"name"].toString(), i);
        }
    }

    Grid gridOf(const QJsonObject& table, std::size_t place) {
        Grid grid{.title = table[u"name"]
                               .toString()
                               .replace(PATTERN(R"(\[\[(?:/\w+ )?([^\]]*)\]\])"), QStringLiteral("\\1"))
                               .simplified(),
                  .dice = table[u"formula"].toString().trimmed().replace(PATTERN("^1?d66$"), evenDie(66)),
                  .anchors = {anchor(place)},
                  .isFromFoundry = true};
        missing_.clear();
        std::multimap<Number, std::pair<bool, qsizetype>> changes; // Where each result starts, and stops.
        QStringList texts;
        Number last = 0;
        for (const auto& each : table[u"results"].toArray()) {
            const QJsonObject result = each.toObject();
            const auto end = [&](int which, Number otherwise) {
                constexpr double furthest = 1e11;
                bool isNumber = false;
                const double number = result[u"range"][which].toVariant().toDouble(&isNumber);
                return isNumber && std::abs(number) < furthest ? static_cast<Number>(number) : otherwise;
            };
            const Number from = end(0, last + 1);
            last = end(1, from + result[u"weight"].toInt(1) - 1);
            const QString count = result[u"flags"][u"better-rolltables"][u"brt-result-formula"][u"formula"]
                                      .toString()
                                      .trimmed();
            texts << (count.isEmpty() || count == u"1" ? textOf(result)
                                                       : QString(inlineDice(count) + u' ' + textOf(result)));
            if (last < from) {
                grid.notes
                    << Core::tr("\"%1\" has a range that no roll is in, and is left out").arg(texts.back());
                continue;
            }
            changes.insert({{from, {true, texts.size() - 1}}, {last + 1, {false, texts.size() - 1}}});
        }
        layOut(changes, texts, grid);
        missing_.removeDuplicates();
        if (!missing_.isEmpty())
            grid.notes << Core::tr(
                              "these rows lead to tables that are not in the file, and are only text: %1")
                              .arg(missing_.join(QStringLiteral(", ")));
        return grid;
    }

private:
    static QString anchor(std::size_t place) { return QStringLiteral("foundry-table-%1").arg(place + 1); }

    // Foundry gives every result whose range has the roll, so each run of faces gets all of its results.
    void layOut(const std::multimap<Number, std::pair<bool, qsizetype>>& changes, const QStringList& texts,
                Grid& grid) {
        std::set<qsizetype> open;
        bool overlaps = false;
        for (auto change = changes.begin(); change != changes.end();) {
            const Number from = change->first;
            for (; change != changes.end() && change->first == from; ++change)
                change->second.first ? void(open.insert(change->second.second))
                                     : void(open.erase(change->second.second));
            QString text;
            for (const qsizetype index : open) {
                const QString& part = texts[index];
                overlaps = overlaps || (!text.isEmpty() && !part.isEmpty() && !part.startsWith(u'('));
                text += (text.isEmpty() || part.isEmpty() ? QString()
                         : part.startsWith(u'(')          ? QStringLiteral(" ")
                                                          : QStringLiteral("; ")) +
                        part;
                if ((written_ += part.size() + 1) > limits::fileBytes)
                    refuse(Core::tr("the overlapping results come to more than the limit of 20 MB"),
                           Core::tr("split it into smaller files"));
            }
            if (!open.empty())
                grid.rows.push_back({QString::fromStdString(Range{from, change->first - 1}.text()), text});
        }
        if (overlaps)
            grid.notes << Core::tr("some ranges overlap, which in Foundry means all of their results, so "
                                   "those rows give them all");
    }

    // By id, and then by name.
    QString linkTo(const QString& id, const QString& name, bool isSurelyATable) {
        if (const QString last = id.section(u'.', -1); byId_.contains(last))
            return u'{' + anchor(byId_[last]) + u'}';
        if (isSurelyATable && byName_.contains(name))
            return u'{' + anchor(byName_[name]) + u'}';
        if (isSurelyATable)
            missing_ << name;
        return name;
    }

    QString withLinks(const QString& text) {
        QString out;
        qsizetype done = 0;
        for (const auto& link :
             PATTERN(R"(@(\w+)\[([^\]]{1,300})\](?:\{\{([^{}]{0,300})\}\})?)").globalMatch(text)) {
            const QString target = link.captured(2);
            out += text.mid(done, link.capturedStart() - done) +
                   linkTo(target, link.hasCaptured(3) ? link.captured(3) : target.section(u'.', -1),
                          link.captured().contains(u"RollTable"));
            done = link.capturedEnd();
        }
        return out.append(text.mid(done)).remove(u'\u2060');
    }

    QString textOf(const QJsonObject& result) {
        const QString name = withInlineRolls(bracesDoubled(result[u"name"].toString().simplified()));
        QString text = textOfHtml(result[u"description"].toString());
        if (text.isEmpty())
            text = textOfHtml(result[u"text"].toString());
        if (!text.startsWith(name))
            text = text.isEmpty() ? name : QString(name + QStringLiteral(": ") + text);

        QString target;
        QString collection;
        for (const auto* key : {u"resultId", u"documentId", u"documentUuid"})
            target = result[QStringView(key)].toString(target);
        for (const auto* key : {u"collection", u"documentCollection"})
            collection = result[QStringView(key)].toString(collection);
        const bool isText = result[u"type"] == 0 || result[u"type"] == QLatin1String("text");
        if (isText || (target.isEmpty() && collection.isEmpty()))
            return withLinks(text);
        return linkTo(target, text,
                      collection.contains(u"table", Qt::CaseInsensitive) || target.contains(u"RollTable"));
    }

    QHash<QString, std::size_t> byId_;
    QHash<QString, std::size_t> byName_;
    QStringList missing_;
    qint64 written_ = 0;
};

} // namespace

Page readFoundry(const QString& text) {
    const Tables tables = tablesIn(text);
    if (tables.empty())
        refuse(Core::tr("the JSON holds no Foundry RollTable"),
               Core::tr("in Foundry, right-click the table and choose Export Data"));
    FoundryReader reader(tables);
    Page page;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        page.push_back({textOfHtml(tables[i][u"description"].toString())});
        page.push_back({.grid = reader.gridOf(tables[i], i)});
    }
    return page;
}

} // namespace outrider
