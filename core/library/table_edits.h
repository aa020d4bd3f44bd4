// A table's tree as the grid sees it, and the edits that the grid makes. yaml_edit.h turns them into text.
#pragma once

#include "core/library/library_edits.h"

#include <set>

namespace outrider {

struct RowText {
    std::string range; // Empty where the rows are a list.
    std::string result;
    std::string count;
    std::string variant;
    std::set<std::string> marks;
    int line = 0;
    int column = 0;
    int lastLine = 0;

    bool operator==(const RowText&) const = default;
};

std::vector<RowText> rowsOf(const YamlNode& table);

// The row that a place lies in, or the number of rows if it lies in none.
std::size_t rowAt(const std::vector<RowText>& rows, const Place& place);

std::vector<double> chancesOf(const Table& table);
// Whole numbers in the proportion of the rows' chances. Empty if the table's ranges cannot be read.
std::vector<Number> weightsOf(const Table& table);

// The table as it loads with nothing beside it. Its links are dead, but its dice and ranges need no others.
std::shared_ptr<const Table> loadAlone(const YamlNode& table);

// Each edit throws Refusal if it cannot be made.
class TableEditor {
public:
    // `table` is `node` as loaded, and is needed only by the edits that work with the numbers in ranges.
    TableEditor(YamlNode& node, const Table* table);

    void setRange(std::size_t row, const std::string& range);
    void setResult(std::size_t row, const std::string& result);
    void setCount(std::size_t row, const std::string& count);
    // An empty value takes the key away.
    void setColumn(std::size_t row, const std::string& key, const std::string& value);
    void setTableKey(const std::string& key, const std::string& value);

    // The new row takes the first gap, or else a new face of a larger die. Gives its index.
    std::size_t add(const std::string& result);
    void remove(std::size_t row);
    // Every row keeps its chance.
    void move(std::size_t from, std::size_t to);
    // Numbers the rows from 1 by their weights, on a die of that many sides.
    void setWeight(std::size_t row, Number weight);
    // Keeps the rows' chances as nearly as these dice allow.
    void fitTo(const std::string& dice);

    // The words for the obvious mend of a problem at this row, or nothing if there is none.
    [[nodiscard]] QString mendFor(const Problem& problem, std::size_t row) const;
    void mend(const Problem& problem, std::size_t row);

private:
    struct Mend {
        QString words;
        std::size_t row = 0;
        std::string range;
        std::string dice = {};
    };

    [[nodiscard]] std::size_t size() const { return rows().items.size() + rows().entries.size(); }
    [[nodiscard]] YamlNode& rows() const;
    [[nodiscard]] bool hasRanges() const;
    [[nodiscard]] const Table& loaded() const;
    [[nodiscard]] std::optional<Mend> planMend(const Problem& problem, std::size_t row) const;
    [[nodiscard]] YamlNode& key(std::size_t row) const;
    YamlNode& value(std::size_t row);
    YamlNode& name(std::size_t row);
    void giveRanges();
    void layOut(const std::vector<Number>& faces, const std::vector<Number>& widths);
    [[nodiscard]] std::string rangeText(const Range& range, Number highest) const;

    YamlNode& node_;
    const Table* table_;
    bool isAsWritten_;
    bool hasRangedItems_ = false;
    bool isPadded_ = false; // Its ranges are written 01-05.
};

} // namespace outrider
