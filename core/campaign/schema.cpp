#include "core/campaign/schema.h"

#include "core/campaign/backups.h"

#include <QFile>
#include <QtEndian>

namespace outrider {
namespace {

constexpr qint32 applicationId = 0x4f545244; // "OTRD"

// Step n turns format n into format n + 1. A released step never changes.
// Search is as you type, and without an index of their own its first two letters would match most of the
// words.
constexpr std::array<const char*, campaignFormat> migrations = {
    R"(CREATE TABLE entries (
           id INTEGER PRIMARY KEY, position INTEGER NOT NULL UNIQUE, status INTEGER NOT NULL,
           time INTEGER NOT NULL, evening TEXT NOT NULL, day INTEGER NOT NULL, period TEXT,
           what TEXT, kind TEXT, terrain TEXT, headline TEXT, summary TEXT,
           title TEXT, private_note TEXT, shared_note TEXT, starred INTEGER NOT NULL, marks BLOB,
           standing INTEGER NOT NULL, library TEXT);
       CREATE INDEX entries_by_status ON entries (status, position);
       CREATE INDEX entries_by_kind ON entries (kind, position);
       CREATE INDEX entries_by_terrain ON entries (terrain, position);
       CREATE INDEX entries_by_evening ON entries (evening, position);
       CREATE INDEX entries_by_standing ON entries (standing) WHERE standing != 0;
       CREATE TABLE results (entry INTEGER PRIMARY KEY, cards BLOB, flat_values BLOB, working BLOB);
       CREATE VIRTUAL TABLE words USING fts5 (card, remarks, tokenize = 'unicode61 remove_diacritics 2', detail = none,
           prefix = '1 2');
       CREATE TABLE files (hash TEXT PRIMARY KEY, text BLOB);
       CREATE TABLE library_files (library TEXT, place INTEGER, path TEXT, layer INTEGER, hash TEXT, PRIMARY KEY (library, place));
       CREATE TABLE state (key TEXT PRIMARY KEY, value BLOB))",
};

void checkIdentity(const QString& path, qint32 id, qint32 format) {
    if (id != applicationId || format < 0)
        refuse(notACampaignCause(), Core::tr("name a campaign, or a new file"), {path});
    if (format > campaignFormat)
        refuse(Core::tr("the campaign is in format %1, from a newer Outrider, and it was left untouched")
                   .arg(format),
               Core::tr("update Outrider to open it"), {path});
}

} // namespace

void checkCampaignHeader(const QString& path) {
    constexpr qsizetype headerSize = 100;
    constexpr qsizetype formatOffset = 60;
    constexpr qsizetype idOffset = 68;
    QFile file(path);
    if (!file.exists())
        return;
    if (!file.open(QIODevice::ReadOnly))
        refuse(Core::tr("the file cannot be read (%1)").arg(file.errorString()),
               Core::tr("check its name and its permissions"), {path});
    const QByteArray header = file.read(headerSize);
    if (header.isEmpty())
        return;
    const bool isSqlite = header.startsWith("SQLite format 3");
    if (isSqlite && header.size() < headerSize)
        refuse(damagedCause(), Core::tr("restore a backup"), {path});
    checkIdentity(path, isSqlite ? qFromBigEndian<qint32>(header.data() + idOffset) : 0,
                  isSqlite ? qFromBigEndian<qint32>(header.data() + formatOffset) : 0);
}

void prepareCampaign(Database& database, const QString& path) {
    const auto format = [&] { return database.value(QStringLiteral("PRAGMA user_version")).toInt(); };
    checkIdentity(path, applicationId,
                  format()); // A newer program may have changes that are not in the header yet.
    database.run(QStringLiteral("PRAGMA synchronous = FULL"));
    // Before the switch to WAL, so that the header on disk says what the file is from its first byte.
    if (format() < campaignFormat) {
        database.transaction([&] {
            for (int step = format(); step < campaignFormat; ++step)
                for (const QString& statement :
                     QString::fromUtf8(migrations[static_cast<std::size_t>(step)]).split(u';'))
                    database.run(statement);
            database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
            database.run(QStringLiteral("PRAGMA user_version = %1").arg(campaignFormat));
        });
    }
    // SQLite does not wait for this lock. If another program has it, that one is making the same switch.
    std::ignore = attempt([&] { database.run(QStringLiteral("PRAGMA journal_mode = WAL")); });
}

} // namespace outrider
