#include "editor/files/exportreport.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

namespace tw {

void showExportReport(QWidget *window, const QString &outcome, BankConversion result,
                      ReportView::Levels levels, const std::function<void()> &open)
{
    const QString name = "exportReport";
    delete window->findChild<QDialog *>(name, Qt::FindDirectChildrenOnly);
    auto *dialog = new QDialog(window);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Export Report"));
    const bool hasLines = levels == ReportView::Levels::Converted || !result.losses.empty();
    auto *report = new ReportView;
    QLabel *said = named(Tr::tr("Outcome"), wrapped(plainLabel(outcome)));
    said->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton *close = pushButton(Tr::tr("Close"), [dialog] { dialog->close(); });
    QBoxLayout *buttons = rowLayout({report->copyButton(), spareRoom, close});
    if (open)
        buttons->insertWidget(2, pushButton(Tr::tr("&Open in a New Window"), open));
    dialog->setLayout(columnLayout({said, {report, 1}, buttons}));
    report->copyButton()->setVisible(hasLines);
    report->showReport(std::move(result), levels);
    close->setDefault(true);
    close->setFocus();
    dialog->resize(scaledWithText(*dialog, 560), hasLines ? scaledWithText(*dialog, 440) : 0);
    dialog->show();
}

} // namespace tw
