// Opening a campaign and writing to it. campaign_queries.cpp reads, and campaign_copy.cpp copies.
#include "core/campaign/campaign.h"

#include "core/campaign/entry_row.h"
#include "core/campaign/schema.h"
#include "core/campaign/stored_result.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace outrider {

QString defaultCampaignPath() {
    return dataFolder() + QStringLiteral("/Campaign.outrider");
}

Campaign::Campaign(const QString& path) : path_(path), database_(std::make_unique<Database>(path)) {}

Campaign::~Campaign() = default;

Outcome<std::unique_ptr<Campaign>> Campaign::open(const QString& path, Open mode, int patience) {
    return attempt([&] {
        if (mode == Open::Existing && QFileInfo(path).size() == 0)
            refuse(Core::tr("there is no campaign here"), Core::tr("check the file's name"), {path});
        if (!QFileInfo(QFileInfo(path).absolutePath()).isDir())
            refuse(Core::tr("the campaign's folder does not exist"), Core::tr("make it, or check the name"),
                   {path});
        checkCampaignHeader(path);
        std::unique_ptr<Campaign> campaign(new Campaign(path));
        campaign->database_->setPatience(patience);
        prepareCampaign(*campaign->database_, path);
        campaign->ticker_.skipPast(campaign->lastPosition());
        campaign->wasChangedElsewhere();
        return campaign;
    });
}

qint64 Campaign::lastPosition() {
    return attempt([&] {
               return database_->value(QStringLiteral("SELECT max(position) FROM entries")).toLongLong();
           })
        .value_or(0);
}

void Campaign::setPatience(int milliseconds) {
    std::ignore = attempt([&] { database_->setPatience(milliseconds); });
}

Outcome<void> Campaign::store(const Change& change) {
    return attempt([&] {
        // SQLite goes on writing to a file that has been deleted, where nothing would ever be found.
        if (!QFileInfo::exists(path_))
            refuse(Core::tr("the campaign file has been moved or deleted"),
                   Core::tr("save a copy of the campaign"), {path_});
        database_->transaction([&] {
            if (change.library)
                keep(*change.library);
            for (const auto& [before, after] : change.entries) {
                if (before && after)
                    update(*before, *after);
                else if (after)
                    insert(*after);
                else if (before)
                    remove(before->id);
            }
            for (const Change::StateEdit& edit : change.state) {
                if (edit.after.isEmpty())
                    database_->run(QStringLiteral("DELETE FROM state WHERE key = ?"), {qs(edit.key)});
                else
                    database_->run(QStringLiteral("REPLACE INTO state VALUES (?, ?)"),
                                   {qs(edit.key), edit.after});
            }
        });
    });
}

void Campaign::insert(const Entry& entry) {
    QString names = QStringLiteral("id");
    QVariantList values{entry.id};
    for (const auto& [name, value] : columnsOf(entry)) {
        names += u',' + name;
        values << value;
    }
    database_->run(QStringLiteral("INSERT INTO entries (%1) VALUES (?%2)")
                       .arg(names, QStringLiteral(",?").repeated(values.size() - 1)),
                   values);
    storeResult(entry);
    index(entry.id, searchTextOf(*entry.result));
}

void Campaign::update(const Entry& before, const Entry& after) {
    const QVariant position =
        database_->value(QStringLiteral("SELECT position FROM entries WHERE id = ?"), {after.id});
    // Another program has deleted it. Whoever is still working on an entry wants it kept.
    if (!position.isValid())
        return insert(after);
    const auto old = columnsOf(before);
    const auto now = columnsOf(after);
    for (std::size_t i = 0; i < now.size(); ++i)
        if (now[i] != old[i])
            database_->run(QStringLiteral("UPDATE entries SET %1 = ? WHERE id = ?").arg(now[i].first),
                           {now[i].second, after.id});

    const bool hasNewResult = before.result != after.result;
    if (hasNewResult)
        storeResult(after);
    const QString words =
        hasNewResult ? searchTextOf(*after.result)
                     : database_->value(QStringLiteral("SELECT card FROM words WHERE rowid = ?"), {position})
                           .toString();
    database_->run(QStringLiteral("DELETE FROM words WHERE rowid = ?"), {position});
    index(after.id, words);
}

// The index goes by position, so that a search gives its matches already in the log's order.
void Campaign::index(EntryId id, const QString& cardWords) {
    database_->run(
        QStringLiteral("INSERT INTO words (rowid, card, remarks) SELECT position, ?, "
                       "printf('%s %s %s', title, private_note, shared_note) FROM entries WHERE id = ?"),
        {cardWords, id});
}

void Campaign::remove(EntryId id) {
    database_->run(
        QStringLiteral("DELETE FROM words WHERE rowid = (SELECT position FROM entries WHERE id = ?)"), {id});
    database_->run(QStringLiteral("DELETE FROM results WHERE entry = ?"), {id});
    database_->run(QStringLiteral("DELETE FROM entries WHERE id = ?"), {id});
}

void Campaign::storeResult(const Entry& entry) {
    const StoredResult stored = toStored(*entry.result);
    database_->run(QStringLiteral("REPLACE INTO results VALUES (?, ?, ?, ?)"),
                   {entry.id, stored.cards, stored.values, stored.working});
}

// All of the library's files, since a re-roll can lead into any of them. Each text is kept once.
void Campaign::keep(const Library& library) {
    const QString fingerprint = QString::fromLatin1(library.fingerprint());
    if (database_->value(QStringLiteral("SELECT 1 FROM library_files WHERE library = ?"), {fingerprint})
            .isValid())
        return;
    int place = 0;
    for (const SourceFile& file : library.files()) {
        const QString hash = QString::fromLatin1(file.hash);
        if (!database_->value(QStringLiteral("SELECT 1 FROM files WHERE hash = ?"), {hash}).isValid())
            database_->run(QStringLiteral("INSERT INTO files VALUES (?, ?)"),
                           {hash, QByteArray::fromStdString(file.text)});
        database_->run(QStringLiteral("INSERT INTO library_files VALUES (?, ?, ?, ?, ?)"),
                       {fingerprint, place++, file.path, file.layer, hash});
    }
}

bool Campaign::tidy() {
    constexpr int pagesAtATime = 16;
    const auto changes = [&] {
        return database_->value(QStringLiteral("SELECT total_changes()")).toLongLong();
    };
    // If it fails, the changes are still safe in the log.
    return attempt([&] {
               // Or now and then a store would do a merge or a checkpoint of its own, and take two frames.
               if (!std::exchange(isTidied_, true)) {
                   database_->run(QStringLiteral("INSERT INTO words (words, rank) VALUES ('automerge', 0)"));
                   database_->value(QStringLiteral("PRAGMA wal_autocheckpoint = 0"));
               }
               const qint64 before = changes();
               database_->run(QStringLiteral("INSERT INTO words (words, rank) VALUES ('merge', ?)"),
                              {pagesAtATime});
               database_->value(QStringLiteral("PRAGMA wal_checkpoint(PASSIVE)"));
               return changes() - before > 1; // The command itself counts as one.
           })
        .value_or(false);
}

} // namespace outrider
