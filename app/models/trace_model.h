// "How it was rolled": a result's fields as a tree. Editing a line asks for that overruling.
#pragma once

#include "core/generators/result.h"

#include <QAbstractItemModel>

#include <deque>

namespace outrider {

class TraceModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Step, Outcome, Dice, Chance, Marks, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setResult(std::shared_ptr<const Result> result);
    [[nodiscard]] const Result* result() const { return result_.get(); }

    [[nodiscard]] std::string pathOf(const QModelIndex& index) const;
    // The path that a pick or real dice on this line are for. A team is typed for its cargo, its first roll.
    [[nodiscard]] std::string leadPathOf(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const std::string& path) const;
    // "Why this?": the die, the row, the chance and the rule, in sentences.
    [[nodiscard]] QString explanation(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void pickEntered(const std::string& path, const QString& value);
    void diceEntered(const std::string& path, const QString& typed);

private:
    struct Line {
        const ResultField* field = nullptr;
        const Line* parent = nullptr;
        int row = 0;
        std::vector<const Line*> children;
    };

    const Line* add(const ResultField& field, const Line* parent, int row);
    [[nodiscard]] static const Line* lineAt(const QModelIndex& index);
    [[nodiscard]] const ResultField& leadOf(const QModelIndex& index) const;
    [[nodiscard]] QString diceText(const QModelIndex& index) const;
    [[nodiscard]] QString marksText(const QModelIndex& index) const;

    std::shared_ptr<const Result> result_;
    std::deque<Line> lines_;
    std::vector<const Line*> top_;
};

} // namespace outrider
