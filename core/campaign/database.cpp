#include "core/campaign/database.h"

#include "core/campaign/backups.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace outrider {
namespace {

// SQLite's primary result codes.
enum class Code : std::uint8_t {
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    Io = 10,
    Corrupt = 11,
    Full = 13,
    CantOpen = 14,
    NotADatabase = 26
};

} // namespace

Database::Database(const QString& path)
    : path_(path),
      connection_(QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), QUuid::createUuid().toString())) {
    // An absolute path, so that a file called ":memory:" is a file.
    connection_.setDatabaseName(QFileInfo(path).absoluteFilePath());
    connection_.open(); // A failure shows at the first statement.
}

Database::~Database() {
    prepared_.clear();
    const QString name = connection_.connectionName();
    connection_ = {};
    QSqlDatabase::removeDatabase(name);
}

bool Database::Rows::next() {
    if (query_.next())
        return true;
    if (query_.lastError().isValid())
        database_.refuseFor(query_.lastError());
    return false;
}

Database::Rows Database::run(const QString& sql, const QVariantList& values) {
    if (!connection_.isOpen())
        refuseFor(connection_.lastError());
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        QSqlQuery query(connection_);
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            refuseFor(query.lastError());
        found = prepared_.emplace(sql, std::move(query)).first;
    }
    QSqlQuery& query = found->second;
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec())
        refuseFor(query.lastError());
    return {*this, query};
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    Rows rows = run(sql, values);
    return rows.next() ? rows[0] : QVariant();
}

void Database::setPatience(int milliseconds) {
    run(QStringLiteral("PRAGMA busy_timeout = %1").arg(milliseconds));
}

void Database::refuseFor(const QSqlError& error) const {
    constexpr int primaryBits = 0xff;
    switch (static_cast<Code>(error.nativeErrorCode().toInt() & primaryBits)) {
    case Code::Busy:
    case Code::Locked:
        refuse(Core::tr("another program has the campaign locked"), Core::tr("let it finish, or close it"),
               {path_});
    case Code::Full:
    case Code::Io:
        refuse(Core::tr("the campaign cannot be written: the disk is full or failing"),
               Core::tr("free some space"), {path_});
    case Code::ReadOnly:
    case Code::CantOpen:
        refuse(Core::tr("the campaign or its folder is missing or read-only"),
               Core::tr("allow writing to both, or copy the campaign to a folder of your own"), {path_});
    case Code::Corrupt:
    case Code::NotADatabase: refuse(damagedCause(), Core::tr("restore a backup"), {path_});
    }
    refuse(Core::tr("the campaign cannot be used (%1)").arg(error.text()),
           Core::tr("check that Qt's SQLite driver is installed, or restore a backup"), {path_});
}

} // namespace outrider
