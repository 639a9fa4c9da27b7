# Income, banking and spending.

salary:
  rule: supersede
  type: money
  en: [pay, annual salary, base salary, compensation, how much I earn, how much I make, what I earn,
    gross salary, annual pay, base pay, how much money I make, how much I get paid, earnings, what I make,
    what I get paid, how much I am paid, annual earnings, annual compensation, pay amount, what I am paid,
    paycheck amount, remuneration, how much my job pays, what my job pays, annual remuneration,
    pay from my job, how much I earn a year, how much I make a year, what I earn a year, what I make a year,
    gross pay, gross annual salary, base annual salary, annual gross salary, annual base salary,
    how much money I earn, base comp, employment income]
  es: [salario, sueldo, cuánto gano]
  de: [Gehalt, Lohn, Jahresgehalt]
  fr: [salaire, rémunération]
  pt: [salário, ordenado, remuneração]
  it: [stipendio, retribuzione]

income:
  rule: supersede
  type: money
  en: [annual income, gross income, total income]
  es: [ingresos, ingresos anuales]
  de: [Einkommen, Jahreseinkommen]
  fr: [revenu, revenu annuel]
  pt: [renda anual, rendimento]
  it: [reddito, reddito annuo]

monthly_income:
  rule: supersede
  type: money
  en: [monthly earnings]
  es: [ingresos mensuales]
  de: [Monatseinkommen]
  fr: [revenu mensuel]
  pt: [renda mensal]
  it: [reddito mensile]

household_income:
  rule: supersede
  type: money
  en: [family income]
  es: [ingresos del hogar]
  de: [Haushaltseinkommen]
  fr: [revenus du foyer]
  pt: [renda familiar]
  it: [reddito familiare]

hourly_rate:
  rule: supersede
  type: money
  en: [hourly wage, hourly pay, rate per hour, what I charge per hour, billing rate]
  es: [tarifa por hora]
  de: [Stundensatz, Stundenlohn]
  fr: [taux horaire]
  pt: [valor por hora]
  it: [tariffa oraria]

salary_expectation:
  rule: supersede
  type: money
  en: [expected salary, desired salary, target salary]
  es: [expectativa salarial]
  de: [Gehaltsvorstellung]
  fr: [prétentions salariales]
  pt: [pretensão salarial]
  it: [aspettativa salariale]

payday:
  rule: supersede
  en: [pay date, when I get paid, salary date, day I get paid, salary day, paycheck date,
    when my salary arrives, when I am paid, when I get my salary, when my paycheck arrives,
    salary payment date, day my salary comes in]
  es: [día de pago, día de cobro]
  de: [Zahltag]
  fr: [jour de paie]
  pt: [dia do pagamento]
  it: [giorno di paga]

bank:
  rule: coexist
  en: [banking provider, who I bank with, where I bank, financial institution, banking institution,
    bank I bank with, where I keep my money, bank I am with, bank account provider, where I have my account,
    where I do my banking, bank I use for banking, who holds my account, which bank holds my account,
    bank where I have my account, house bank, bank provider, who my bank account is with,
    where my account is held, banking with, bank institution]
  es: [banco, entidad bancaria]
  de: [Hausbank, meine Bank, Kreditinstitut]
  fr: [banque]
  pt: [meu banco]
  it: [banca]

bank_account_number:
  rule: coexist
  type: code
  fades: false
  en: [account number, bank account, bank account no, checking account number]
  es: [número de cuenta, cuenta bancaria]
  de: [Kontonummer]
  fr: [numéro de compte, compte bancaire]
  pt: [número da conta, conta bancária]
  it: [numero di conto, conto corrente]

iban:
  rule: coexist
  type: code
  fades: false
  en: [iban number, international bank account number, bank iban]
  es: [número IBAN]
  de: [IBAN-Nummer]
  fr: [numéro IBAN]
  pt: [código IBAN]
  it: [codice IBAN]

swift_code:
  rule: supersede
  type: code
  en: [bic, swift, bic code, swift bic]
  es: [código SWIFT]
  de: [SWIFT-Code]
  fr: [code BIC]
  pt: [código BIC]
  it: [codice SWIFT]

routing_number:
  rule: supersede
  type: code
  en: [aba number, bank routing number, aba routing number]
  es: [número de ruta bancaria]
  de: [Bankleitzahl]
  fr: [code banque]
  pt: [código do banco]
  it: [codice ABI]

credit_card:
  rule: coexist
  en: [credit cards held]
  es: [tarjeta de crédito]
  de: [Kreditkarte]
  fr: [carte de crédit]
  pt: [cartão de crédito]
  it: [carta di credito]

payment_method:
  rule: supersede
  en: [preferred payment method, how I pay, payment preference, how I like to pay, how I prefer to pay,
    payment type, way of paying, payment option, how I usually pay for things, preferred way to pay,
    way I pay, payment choice, means of payment, mode of payment, form of payment, default payment,
    payment instrument, how I want to pay, pay method]
  es: [método de pago, forma de pago]
  de: [Zahlungsmethode, Zahlungsart, Zahlungsweise]
  fr: [moyen de paiement, mode de paiement]
  pt: [forma de pagamento, método de pagamento]
  it: [metodo di pagamento]

currency:
  rule: supersede
  en: [preferred currency, home currency, local currency, currency code, base currency, display currency,
    what currency I pay in, money unit, currency unit, currency iso code, default currency iso code,
    which currency to show prices in, currency to show prices in, currency I think in, currency I pay with,
    ccy, currency to use]
  es: [moneda, divisa]
  de: [Währung]
  fr: [devise, monnaie]
  pt: [moeda]
  it: [valuta]

budget:
  rule: supersede
  type: money
  en: [spending limit, spending budget, budget limit, budget amount]
  es: [presupuesto]
  de: [Ausgabenlimit]
  fr: [mon budget]
  pt: [orçamento]
  it: [il mio budget]

monthly_budget:
  rule: supersede
  type: money
  en: [monthly spending limit, monthly spending budget, how much I can spend each month, monthly spending cap,
    how much I budget each month]
  es: [presupuesto mensual]
  de: [Monatsbudget]
  fr: [budget mensuel]
  pt: [orçamento mensal]
  it: [budget mensile]

grocery_budget:
  rule: supersede
  type: money
  en: [food budget, how much I spend on groceries]
  es: [presupuesto de comida]
  de: [Lebensmittelbudget]
  fr: [budget courses]
  pt: [orçamento de supermercado]
  it: [budget per la spesa]

monthly_expenses:
  rule: supersede
  type: money
  en: [monthly spending, monthly costs, monthly outgoings]
  es: [gastos mensuales]
  de: [monatliche Ausgaben]
  fr: [dépenses mensuelles]
  pt: [despesas mensais]
  it: [spese mensili]

savings:
  rule: supersede
  type: money
  en: [savings balance, savings amount, how much I have saved, total savings]
  es: [ahorros]
  de: [Ersparnisse]
  fr: [épargne, économies]
  pt: [poupança]
  it: [risparmi]

savings_goal:
  rule: coexist
  en: [saving goal, what I am saving for, saving for]
  es: [meta de ahorro, objetivo de ahorro]
  de: [Sparziel]
  fr: [objectif d'épargne]
  pt: [meta de poupança]
  it: [obiettivo di risparmio]

financial_goal:
  rule: coexist
  en: [money goals, finance goals]
  es: [objetivos financieros]
  de: [finanzielle Ziele]
  fr: [objectifs financiers]
  pt: [metas financeiras]
  it: [obiettivi finanziari]

debt:
  rule: coexist
  en: [loans, outstanding debt, what I owe, liabilities]
  es: [deudas]
  de: [Schulden]
  fr: [dettes]
  pt: [dívidas]
  it: [debiti]

student_loan:
  rule: supersede
  type: money
  en: [student debt, student loan balance]
  es: [préstamo estudiantil]
  de: [Studienkredit]
  fr: [prêt étudiant]
  pt: [financiamento estudantil]
  it: [prestito studentesco]

investment:
  rule: coexist
  en: [holdings, investment portfolio, what I invest in, investment holdings]
  es: [inversiones]
  de: [Geldanlagen, Investitionen]
  fr: [investissements, placements financiers]
  pt: [investimentos]
  it: [investimenti]

risk_tolerance:
  rule: supersede
  en: [risk appetite, risk profile, investment risk tolerance, risk preference, attitude to risk,
    investor profile, investment risk level, risk tolerance level, risk level,
    willingness to take investment risk, willingness to take risk, how much risk I can take,
    how much risk I accept, how much risk I am willing to take, risk attitude, investment risk appetite,
    investment risk profile, comfort with risk, risk aversion, investing risk tolerance]
  es: [tolerancia al riesgo, perfil de riesgo]
  de: [Risikobereitschaft, Risikotoleranz]
  fr: [tolérance au risque, profil de risque]
  pt: [tolerância ao risco, perfil de investidor]
  it: [propensione al rischio, tolleranza al rischio]

net_worth:
  rule: supersede
  type: money
  en: [total wealth, net assets]
  es: [patrimonio neto]
  de: [Nettovermögen]
  fr: [patrimoine net]
  pt: [patrimônio líquido]
  it: [patrimonio netto]

credit_score:
  rule: supersede
  type: number
  en: [credit rating, fico score, fico, credit report score, credit ranking, creditworthiness score,
    credit bureau score, how good my credit is]
  es: [puntuación de crédito, puntaje crediticio]
  de: [Bonität, Schufa-Score]
  fr: [cote de crédit]
  pt: [score de crédito]
  it: [punteggio di credito]

retirement_account:
  rule: coexist
  en: [pension, pension plan, retirement plan, retirement fund, pension fund]
  es: [plan de pensiones]
  de: [Altersvorsorge]
  fr: [plan de retraite]
  pt: [previdência privada]
  it: [fondo pensione]

retirement_age:
  rule: supersede
  type: quantity
  en: [target retirement age, planned retirement age, age I want to retire]
  es: [edad de jubilación]
  de: [Rentenalter]
  fr: [âge de la retraite]
  pt: [idade de aposentadoria]
  it: [età pensionabile]

tax_id:
  rule: supersede
  type: code
  fades: false
  en: [tax number, taxpayer id, taxpayer identification number, tax identification number, tax file number,
    tax reference, taxpayer number, fiscal code, tax code number, fiscal number, tax registration number]
  es: [NIF, número de identificación fiscal]
  de: [Steuernummer, Steuer-ID, Steueridentifikationsnummer]
  fr: [numéro fiscal]
  pt: [CPF, número de contribuinte]
  it: [codice fiscale]

vat_number:
  rule: supersede
  type: code
  en: [vat id, vat registration number]
  es: [número de IVA]
  de: [Umsatzsteuer-ID]
  fr: [numéro de TVA]
  pt: [número do IVA]
  it: [partita IVA]

tax_filing_status:
  rule: supersede
  en: [filing status, tax status]
  es: [situación fiscal]
  de: [Steuerklasse]
  fr: [situation fiscale]
  pt: [situação fiscal]
  it: [situazione fiscale]

accountant:
  rule: supersede
  en: [tax advisor, who does my taxes, tax preparer, cpa, tax accountant]
  es: [contable, asesor fiscal]
  de: [Steuerberater, Buchhalter]
  fr: [comptable, expert-comptable]
  pt: [contabilista]
  it: [commercialista]

financial_advisor:
  rule: supersede
  en: [financial planner, wealth manager, investment advisor]
  es: [asesor financiero]
  de: [Finanzberater]
  fr: [conseiller financier]
  pt: [consultor financeiro]
  it: [consulente finanziario]

lawyer:
  rule: supersede
  en: [legal counsel, legal advisor]
  es: [abogado, abogada]
  de: [Anwalt, Rechtsanwalt, Anwältin]
  fr: [avocat]
  pt: [advogado]
  it: [avvocato]

life_insurance:
  rule: supersede
  en: [life insurance provider, life insurance policy, life cover]
  es: [seguro de vida]
  de: [Lebensversicherung]
  fr: [assurance vie]
  pt: [seguro de vida]
  it: [assicurazione sulla vita]

insurance_provider:
  rule: coexist
  en: [insurance]
  es: [aseguradora]
  de: [Versicherer]
  fr: [assureur]
  pt: [seguradora]
  it: [compagnia assicurativa]

subscription:
  rule: coexist
  en: [active subscriptions, paid subscriptions, what I subscribe to]
  es: [suscripciones]
  de: [Abonnements, Abos]
  fr: [mes abonnements]
  pt: [assinaturas]
  it: [abbonamenti]

charity:
  rule: coexist
  en: [favorite charity, charities I support, causes I support, charitable causes, where I donate]
  es: [organización benéfica]
  de: [Wohltätigkeitsorganisation]
  fr: [association caritative]
  pt: [instituição de caridade]
  it: [ente di beneficenza]
