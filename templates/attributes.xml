<!-- How to ask for a value: by the attribute's name, else by its type, else as any value. -->
<dialogs>
  <prompt name="ask-value">What is the {attribute.label}?</prompt>
  <prompt name="help-value">I need the {attribute.label} to go on.</prompt>
  <prompt name="help-list">You can say, for example, {either(attribute.examples)}.</prompt>

  <prompt name="ask-account-number">What is your {attribute.label}?</prompt>
  <prompt name="help-account-number">It's printed on your statement. Say it digit by digit, or key it in.</prompt>
  <prompt name="ask-phone-number">What is your {attribute.label}?</prompt>
  <prompt name="help-phone-number">Say the whole number, area code first, or key it in.</prompt>
  <prompt name="ask-zip-code">What is your ZIP code?</prompt>
  <prompt name="help-zip-code">Say all five digits, or key them in.</prompt>
  <prompt name="ask-card-number">What is your card number?</prompt>
  <prompt name="help-card-number">It's the long number on the card. Say it, or key it in.</prompt>
  <prompt name="ask-expiry">When does the card expire?</prompt>
  <prompt name="help-expiry">Say the month and the year, or key in two digits for each.</prompt>
  <prompt name="ask-security-code">What is the card's security code?</prompt>
  <prompt name="help-security-code">It's the three or four digits printed on the card.</prompt>
  <prompt name="ask-pin">What is your PIN?</prompt>
  <prompt name="help-pin">Say it digit by digit, or key it in.</prompt>
  <prompt name="ask-ssn">What is your social security number?</prompt>
  <prompt name="help-ssn">Say it digit by digit, or key it in.</prompt>
  <prompt name="help-digits">Say it digit by digit, or key it in.</prompt>
  <prompt name="help-number">Say a number, or key it in.</prompt>
  <prompt name="help-money">Say an amount, such as twenty five, or key it in with star for the point.</prompt>
  <prompt name="help-date">Say a date, such as the third of May.</prompt>
  <prompt name="help-time">Say a time, such as two thirty in the afternoon.</prompt>
  <prompt name="help-duration">Say how long, such as twenty minutes.</prompt>
  <prompt name="help-code">Spell it out, one letter or digit at a time.</prompt>
  <prompt name="ask-name">What is your {attribute.label}?</prompt>
  <prompt name="ask-email">What is your e-mail address?</prompt>
  <prompt name="help-email">Say or spell the address, with at and dot where they belong.</prompt>
  <prompt name="ask-yes-no">{attribute.label}: yes or no?</prompt>
  <prompt name="help-yes-no">Please say yes or no, or press 1 for yes and 2 for no.</prompt>
</dialogs>
