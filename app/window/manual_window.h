#pragma once

#include <QDialog>

namespace wj {

/// The pages of resources/manual, which are built into the program.
class ManualWindow : public QDialog
{
    Q_OBJECT
public:
    explicit ManualWindow(QWidget *parent);
};

} // namespace wj
