#include "editor/describe/sheetpicker.h"

#include "editor/art/drawing.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/picturebox.h"
#include "io/disk/disksource.h"
#include "model/base/tr.h"

#include <QDialog>
#include <QFileDialog>

namespace tw {

namespace {

class SheetDialog final : public QDialog
{
public:
    SheetDialog(QWidget *parent, QString folder, const SheetChoice &last)
        : QDialog(parent), m_folder(std::move(folder)), m_file(last.file)
    {
        setWindowTitle(Tr::tr("Choose a Picture"));
        m_size->setValue(last.size);
        m_size->setSuffix(" px");
        m_index->setValue(last.index);
        m_sheet = QImage(joinPath(m_folder, m_file));

        QBoxLayout *top =
            rowLayout({pushButton(Tr::tr("Another &File…"), [this] { chooseFile(); }), spareRoom});
        for (QSpinBox *field : {m_size, m_index}) {
            top->addWidget(plainLabel(field->accessibleName()));
            top->addWidget(field);
            connect(field, &QSpinBox::valueChanged, m_view, qOverload<>(&QWidget::update));
        }
        setLayout(
            columnLayout({top, {m_view, 1}, dialogButtons(*this, Tr::tr("Use This Picture"))}));
        connect(m_view, &PictureBox::pressed, this, [this](QPoint pixel) {
            const QPointF at = placement().inverted().map(QPointF(pixel)) / m_size->value();
            const int rows = m_sheet.height() / m_size->value();
            if (QRectF(0, 0, columns(), rows).contains(at))
                m_index->setValue(static_cast<int>(at.y()) * columns() + static_cast<int>(at.x()));
        });
        resize(640, 520);
    }

    bool hasSheet() const { return !m_sheet.isNull(); }
    SheetChoice choice() const { return {m_file, m_size->value(), m_index->value()}; }

    void chooseFile()
    {
        const QString path =
            QFileDialog::getOpenFileName(this, Tr::tr("Choose the Game's Sprite Sheet"), m_folder,
                                         Tr::tr("Pictures (*.png *.bmp *.jpg *.gif)"));
        if (path.isEmpty())
            return;
        const QImage sheet(path);
        if (sheet.isNull() || !DiskSource().liesUnder(path, m_folder)) {
            showNote(this,
                     sheet.isNull()
                         ? Tr::tr("The picture cannot be read.")
                         : Tr::tr("The picture must lie in the description's folder, or under it."),
                     m_folder);
            return;
        }
        m_sheet = sheet;
        m_file = QDir(m_folder).relativeFilePath(path);
        m_size->setValue(std::min({m_size->value(), sheet.width(), sheet.height()}));
        m_index->setValue(0);
        m_view->update();
    }

private:
    int columns() const { return std::max(1, m_sheet.width() / m_size->value()); }

    /// From the sheet's pixels to the view's.
    QTransform placement() const
    {
        const QSizeF room = m_view->pixelSize();
        const double scale =
            std::min(room.width() / m_sheet.width(), room.height() / m_sheet.height());
        return QTransform::fromTranslate((room.width() - m_sheet.width() * scale) / 2,
                                         (room.height() - m_sheet.height() * scale) / 2)
            .scale(scale, scale);
    }

    void paintSheet(QPainter &painter) const
    {
        const int side = m_size->value();
        painter.setTransform(placement(), true);
        painter.fillRect(m_sheet.rect(), QColor(0x1b2030));
        painter.drawImage(0, 0, m_sheet);
        painter.setPen(draw::hairPen(draw::withAlpha(Qt::white, 0.35), 1));
        for (int at = 0; at <= std::max(m_sheet.width(), m_sheet.height()); at += side) {
            painter.drawLine(std::min(at, m_sheet.width()), 0, std::min(at, m_sheet.width()),
                             m_sheet.height());
            painter.drawLine(0, std::min(at, m_sheet.height()), m_sheet.width(),
                             std::min(at, m_sheet.height()));
        }
        painter.setPen(draw::hairPen(0xffc933, 3));
        painter.drawRect(m_index->value() % columns() * side, m_index->value() / columns() * side,
                         side, side);
    }

    QString m_folder;
    QString m_file;
    QImage m_sheet;
    QSpinBox *m_size = spinBox(Tr::tr("Size of a picture"), 1, 1024);
    QSpinBox *m_index = spinBox(Tr::tr("Picture number"), 0, 99999);
    PictureBox *m_view = new PictureBox(Tr::tr("Sprite sheet"),
                                        [this](QPainter &painter, QSize) { paintSheet(painter); });
};

} // namespace

std::optional<SheetChoice> askForSheetPicture(QWidget *parent, const QString &folder,
                                              SheetChoice last)
{
    SheetDialog dialog(parent, folder, last);
    if (!dialog.hasSheet())
        dialog.chooseFile();
    return dialog.hasSheet() && dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice())
                                                                   : std::nullopt;
}

} // namespace tw
