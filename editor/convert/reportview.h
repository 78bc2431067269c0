#pragma once

#include "editor/convert/findings.h"
#include "editor/jobs/job.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace tw {

/// The report on a conversion or an export: a verdict in one line, totals, and what is lost.
class ReportView final : public QWidget
{
    Q_OBJECT

public:
    /// Whether the levels are new to their game, and so are to be checked and solved.
    enum class Levels : std::uint8_t { Converted, AsTheyWere };

    ReportView();

    void showReport(BankConversion conversion, Levels levels);
    void showFailure(const Error &error);
    /// It copies the report, with each level's own lines. The owner gives it a place.
    QPushButton *copyButton() const { return m_copy; }

Q_SIGNALS:
    /// The `Loss::what` of the line that is selected; empty if that is no loss.
    void lossChosen(const QString &what);
    /// A level that a clicked line is about.
    void levelChosen(tw::Slot slot);

private:
    void list();
    void showHeadline(Tone tone, const QString &text);
    QString text() const;

    BankConversion m_conversion;
    std::optional<Verdicts> m_verdicts;
    Job m_judging;
    QLabel *m_headline;
    QLabel *m_totals;
    QListWidget *m_lines;
    QPushButton *m_copy;
};

} // namespace tw
