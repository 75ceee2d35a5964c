from django.contrib.auth import views as auth
from django.urls import path

from tournament.pages.accounts import invitations, passwords, staff
from tournament.pages.accounts.forms import SignInForm

urlpatterns = [
    path(
        "sign-in/", auth.LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm), name="sign-in"
    ),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("invite/<secret>/", invitations.accept, name="invite"),
    path("account/", passwords.account, name="account"),
    path("account/password/", passwords.change, name="password-change"),
    path("account/password/changed/", passwords.changed, name="password-changed"),
    path("account/reset/", passwords.forgotten, name="password-reset"),
    path("account/reset/<uidb64>/<token>/", passwords.choose, name="password-choose"),
    path("club/accounts/", staff.accounts, name="club-accounts"),
    path("club/accounts/<int:user>/", staff.manage, name="club-account"),
    path("club/accounts/<int:user>/reset/", staff.reset_link, name="club-account-reset"),
    path("club/accounts/<int:user>/close/", staff.close, name="club-account-close"),
    path("club/invitations/", invitations.invite, name="club-invite"),
    path("club/invitations/<int:invitation>/withdraw/", invitations.withdraw, name="club-invitation-withdraw"),
]
