// Reading from a campaign.
#include "core/campaign/campaign.h"

#include "core/campaign/backups.h"
#include "core/campaign/entry_row.h"
#include "core/support/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace outrider {
namespace {

// A filter as SQL. The referee's text is only ever a bound value.
struct Query {
    QString from = QStringLiteral("entries e");
    QString where = QStringLiteral("1");
    QString position = QStringLiteral("e.position");
    QVariantList values;

    explicit Query(const LogFilter& filter) {
        static const QRegularExpression betweenWords(QStringLiteral(R"([^\p{L}\p{N}\p{M}]+)"));
        QStringList words = filter.words.split(betweenWords, Qt::SkipEmptyParts);
        if (!words.isEmpty()) {
            from = QStringLiteral("words CROSS JOIN entries e ON e.position = words.rowid");
            position = QStringLiteral("words.rowid");
            require(QStringLiteral("words MATCH ?"),
                    QString(u'"' + words.join(QStringLiteral("\"* \"")) + QStringLiteral("\"*")));
        }
        if (!filter.ids.empty()) {
            QJsonArray ids;
            for (const EntryId id : filter.ids)
                ids.append(id);
            require(QStringLiteral("e.id IN (SELECT value FROM json_each(?))"),
                    QString::fromUtf8(QJsonDocument(ids).toJson(QJsonDocument::Compact)));
        }
        // Nearly every entry is played, so any other index serves better than that of the status.
        if (filter.status)
            require(*filter.status == Status::Played ? QStringLiteral("+e.status = ?")
                                                     : QStringLiteral("e.status = ?"),
                    static_cast<int>(*filter.status));
        if (filter.playedOnly)
            require(QStringLiteral("+e.status = ?"), static_cast<int>(Status::Played));
        if (!filter.kind.isEmpty())
            require(QStringLiteral("e.kind = ?"), filter.kind);
        if (!filter.terrain.isEmpty())
            require(QStringLiteral("e.terrain = ?"), filter.terrain);
        if (filter.evening.isValid())
            require(QStringLiteral("e.evening = ?"), filter.evening.toString(Qt::ISODate));
        if (filter.starredOnly)
            require(QStringLiteral("e.starred = ?"), 1);
        if (!filter.what.empty())
            require(QStringLiteral("e.what = ?"), qs(filter.what));
        if (filter.position != 0)
            require(position + QStringLiteral(" = ?"), filter.position);
        if (filter.standing != 0)
            require(QStringLiteral("e.standing != 0 AND e.standing = ?"), filter.standing);
    }

    void require(const QString& condition, const QVariant& value) {
        where += QStringLiteral(" AND ") + condition;
        values << value;
    }
};

} // namespace

Outcome<std::optional<Entry>> Campaign::entry(EntryId id) {
    return attempt([&]() -> std::optional<Entry> {
        auto rows = database_->run(
            QStringLiteral("SELECT %1 FROM entries e JOIN results r ON r.entry = e.id WHERE e.id = ?")
                .arg(entrySelection(Parts::Whole)),
            {id});
        return rows.next() ? std::optional(entryFrom(rows)) : std::nullopt;
    });
}

Outcome<void> Campaign::eachEntry(const LogFilter& filter, Parts parts,
                                  const std::function<bool(const Entry&)>& take) {
    return attempt([&] {
        const Query query(filter);
        auto rows = database_->run(
            QStringLiteral("SELECT %1 FROM %2 CROSS JOIN results r ON r.entry = e.id WHERE %3 ORDER BY %4")
                .arg(entrySelection(parts), query.from, query.where, query.position),
            query.values);
        while (rows.next() && take(entryFrom(rows))) {
        }
    });
}

Outcome<std::vector<LogLine>> Campaign::lines(const LogFilter& filter, qint64 position, int most) {
    return attempt([&] {
        Query query(filter);
        query.require(query.position + QStringLiteral(" < ?"), position);
        auto rows =
            database_->run(QStringLiteral("SELECT e.id, e.position, e.status, e.evening, e.day, e.period, "
                                          "coalesce(nullif(e.title, ''), e.headline), e.summary, "
                                          "coalesce(nullif(e.private_note, ''), e.shared_note), e.starred "
                                          "FROM %1 WHERE %2 ORDER BY %3 DESC LIMIT ?")
                               .arg(query.from, query.where, query.position),
                           query.values << most);
        std::vector<LogLine> lines;
        while (rows.next())
            lines.push_back({rows[0].toLongLong(),
                             rows[1].toLongLong(),
                             static_cast<Status>(rows[2].toInt()),
                             QDate::fromString(rows[3].toString(), Qt::ISODate),
                             {rows[4].toInt(), rows[5].toString().toStdString()},
                             rows[6].toString(),
                             rows[7].toString(),
                             rows[8].toString(),
                             rows[9].toBool()});
        return lines;
    });
}

Outcome<qint64> Campaign::count(const LogFilter& filter) {
    return attempt([&] {
        const Query query(filter);
        return database_
            ->value(QStringLiteral("SELECT count(*) FROM %1 WHERE %2").arg(query.from, query.where),
                    query.values)
            .toLongLong();
    });
}

Outcome<QStringList> Campaign::facet(Facet facet) {
    return attempt([&] {
        constexpr std::array columns = {"kind", "terrain", "evening"};
        // One step along the index for each value, rather than one for each entry.
        const QString next = QStringLiteral("SELECT min(%1) FROM entries WHERE %1 > ?")
                                 .arg(QLatin1String(columns[static_cast<std::size_t>(facet)]));
        QStringList values;
        for (QVariant value = database_->value(next, {QStringLiteral("")}); !value.isNull();
             value = database_->value(next, {value}))
            values << value.toString();
        return values;
    });
}

Outcome<QByteArray> Campaign::state(const std::string& key) {
    return attempt([&] {
        return database_->value(QStringLiteral("SELECT value FROM state WHERE key = ?"), {qs(key)})
            .toByteArray();
    });
}

Outcome<std::map<std::string, QByteArray>> Campaign::statesUnder(const std::string& prefix) {
    return attempt([&] {
        auto rows =
            database_->run(QStringLiteral("SELECT key, value FROM state WHERE key >= ? AND key < ?"),
                           {QString(qs(prefix) + QStringLiteral("")), QString(qs(prefix) + u'\uffff')});
        std::map<std::string, QByteArray> states;
        while (rows.next())
            states.emplace(rows[0].toString().toStdString(), rows[1].toByteArray());
        return states;
    });
}

Outcome<Sources> Campaign::sourcesOf(const QByteArray& fingerprint) {
    return attempt([&] {
        auto rows = database_->run(
            QStringLiteral("SELECT path, text, layer FROM library_files JOIN files USING (hash) "
                           "WHERE library = ? ORDER BY place"),
            {QString::fromLatin1(fingerprint)});
        Sources sources;
        while (rows.next())
            sources.files.push_back(
                {rows[0].toString(), rows[1].toByteArray().toStdString(), rows[2].toInt()});
        if (sources.files.empty())
            refuse(Core::tr("the campaign lacks the tables that made this entry"),
                   Core::tr("roll it afresh with today's tables"), {path_});
        return sources;
    });
}

bool Campaign::wasChangedElsewhere() {
    const auto version =
        attempt([&] { return database_->value(QStringLiteral("PRAGMA data_version")).toLongLong(); });
    return version && std::exchange(dataVersion_, *version) != *version;
}

Outcome<void> Campaign::verify() {
    return attempt([&] {
        if (database_->value(QStringLiteral("PRAGMA quick_check(1)")).toString() != QStringLiteral("ok"))
            refuse(damagedCause(), Core::tr("restore a backup"), {path_});
    });
}

} // namespace outrider
