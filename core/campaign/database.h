// A connection to one SQLite file. Every failure is thrown as a Refusal that says what a referee can do.
#pragma once

#include "core/support/problem.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>

namespace outrider {

class Database {
public:
    explicit Database(const QString& path);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database();

    // The rows of one statement. They must be read before the same statement is run again.
    class Rows {
    public:
        Rows(const Database& database, QSqlQuery& query) : database_(database), query_(query) {}
        Q_DISABLE_COPY_MOVE(Rows)
        ~Rows() { query_.finish(); }

        bool next();
        [[nodiscard]] QVariant operator[](int column) const { return query_.value(column); }

    private:
        const Database& database_;
        QSqlQuery& query_;
    };

    Rows run(const QString& sql, const QVariantList& values = {});
    // The first column of the first row, or an invalid value.
    QVariant value(const QString& sql, const QVariantList& values = {});

    // Takes the write lock at once, so that two programs queue rather than fail halfway.
    template <class Work>
    void transaction(const Work& work) {
        run(QStringLiteral("BEGIN IMMEDIATE"));
        try {
            work();
            run(QStringLiteral("COMMIT"));
        } catch (const Refusal&) {
            connection_.rollback();
            throw;
        }
    }

    // How long to wait for another program's lock.
    void setPatience(int milliseconds);

private:
    [[noreturn]] void refuseFor(const QSqlError& error) const;

    QString path_;
    QSqlDatabase connection_;
    std::map<QString, QSqlQuery> prepared_;
};

} // namespace outrider
